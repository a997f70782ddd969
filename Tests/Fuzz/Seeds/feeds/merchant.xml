<?xml version="1.0"?>
<rss xmlns:g="http://base.google.com/ns/1.0"><channel>
<item><title>Saw &amp;amp; file</title><link>https://shop.example/saw</link>
<description><![CDATA[<p>Sharp<br>and < long</p>]]></description>
<g:price>1,299.00 EUR</g:price><g:sale_price>1.290</g:sale_price>
<g:image_link>https://shop.example/saw.jpg</g:image_link></item>
</channel></rss>
