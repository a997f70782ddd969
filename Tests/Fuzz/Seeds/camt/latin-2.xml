<?xml version="1.0" encoding="ISO-8859-2"?>
<n:Document xmlns:n="urn:camt"><n:BkToCstmrAcctRpt><n:Rpt><n:Id>Tür</n:Id><n:Acct><n:Ccy>JPY</n:Ccy></n:Acct>
<n:Ntry><n:Amt>+500</n:Amt><n:CdtDbtInd>CRDT</n:CdtDbtInd><n:ValDt><n:DtTm>2027-01-04T10:00:00</n:DtTm></n:ValDt></n:Ntry>
</n:Rpt></n:BkToCstmrAcctRpt></n:Document>
