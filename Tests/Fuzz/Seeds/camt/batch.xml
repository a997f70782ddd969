<Document><BkToCstmrDbtCdtNtfctn><Ntfctn><CreDtTm>2027-01-04T10:00:00+01:00</CreDtTm>
<Ntry><Amt Ccy="CHF">30</Amt><CdtDbtInd>DBIT</CdtDbtInd><RvslInd>true</RvslInd><Sts><Cd>BOOK</Cd></Sts>
<NtryDtls><Btch><PmtInfId>P1</PmtInfId><NbOfTxs>2</NbOfTxs></Btch>
<TxDtls><Amt Ccy="CHF">35</Amt><RtrInf/><RltdPties><Cdtr><Pty><Nm>Shop</Nm></Pty></Cdtr></RltdPties></TxDtls>
<TxDtls><AmtDtls><TxAmt><Amt Ccy="CHF">5</Amt></TxAmt></AmtDtls><CdtDbtInd>CRDT</CdtDbtInd>
<RmtInf><Strd><CdtrRefInf><Ref>RF462026000123</Ref></CdtrRefInf></Strd></RmtInf></TxDtls>
</NtryDtls></Ntry>
<Ntry><Amt Ccy="CHF">1</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>PDNG</Sts></Ntry>
</Ntfctn></BkToCstmrDbtCdtNtfctn></Document>
