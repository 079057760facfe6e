<p><pPr><pStyle val="Heading1"/></pPr><r><t>Components</t></r></p>
<p><pPr><numPr><ilvl val="0"/><numId val="1"/></numPr></pPr><r><t>5 Fish</t><tab/><t>cards</t><br/></r></p>
<tbl><tr><tc><tcPr><gridSpan val="2"/></tcPr><p><r><t>Cod</t></r></p></tc><tc><p><r><t>3</t></r></p></tc></tr></tbl>
