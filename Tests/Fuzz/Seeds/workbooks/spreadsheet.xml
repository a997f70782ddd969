<?xml version="1.0"?>
<?mso-application progid="Excel.Sheet"?>
<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
<Worksheet ss:Name="Sheet1"><Table>
<Row><Cell><Data ss:Type="String">Otter Bank</Data></Cell></Row>
<Row><Cell><Data ss:Type="String">Printed on</Data></Cell><Cell><Data ss:Type="DateTime">2025-03-17T00:00:00.000</Data></Cell></Row>
</Table></Worksheet>
<Worksheet ss:Name="Sheet2"><Table>
<Row><Cell><Data ss:Type="String">Booking date</Data></Cell><Cell><Data ss:Type="String">Name</Data></Cell><Cell><Data ss:Type="String">IBAN</Data></Cell><Cell><Data ss:Type="String">Description</Data></Cell><Cell><Data ss:Type="String">Amount</Data></Cell><Cell><Data ss:Type="String">Currency</Data></Cell><Cell><Data ss:Type="String">Balance</Data></Cell></Row>
<Row><Cell><Data ss:Type="DateTime">2025-03-14T00:00:00.000</Data></Cell><Cell><Data ss:Type="String">Zoë Quill</Data></Cell><Cell><Data ss:Type="String">DE02120300000000202051</Data></Cell><Cell><Data ss:Type="String">Roof RF462026000123</Data></Cell><Cell><Data ss:Type="Number">1025.5</Data></Cell><Cell><Data ss:Type="String">EUR</Data></Cell><Cell><Data ss:Type="Number">1125.5</Data></Cell></Row>
<Row><Cell><Data ss:Type="DateTime">2025-03-17T00:00:00.000</Data></Cell><Cell ss:Index="4"><Data ss:Type="String">Stamps &amp; paper</Data></Cell><Cell><Data ss:Type="Number">-4.2</Data></Cell><Cell><Data ss:Type="String">EUR</Data></Cell><Cell><Data ss:Type="Number">1121.3</Data></Cell></Row>
</Table></Worksheet>
</Workbook>
