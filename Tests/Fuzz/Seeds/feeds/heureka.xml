<?xml version="1.0" encoding="windows-1250"?>
<SHOP>
<SHOPITEM><PRODUCTNAME>Nůž</PRODUCTNAME>
<URL>https://shop.example/nuz</URL>
<PRICE_VAT>1 299,- Kč</PRICE_VAT>
<IMGURL>https://shop.example/nuz.jpg</IMGURL></SHOPITEM>
</SHOP>
