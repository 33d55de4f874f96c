<playerslist><player><fideid>900001</fideid><name>Sample, &#201;&apos;</name><country>FRA</country><rating>2400</rating><k>10</k><birthday/></player></playerslist>
