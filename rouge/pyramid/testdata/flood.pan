<?xml version="1.0"?>
<peerAnnotation>
<pyramid>
<startDocumentRegEx><![CDATA[-{10}\s*D0001\.M\.250\.A\.[A-Z]\s*-{10}]]></startDocumentRegEx>
<text>
<line>----------</line>
<line>D0001.M.250.A.A</line>
<line>----------</line>
<line>The Lerne dam burst on Monday.</line>
<line>Forty homes were flooded.</line>
<line>The mayor resigned.</line>
<line>----------</line>
<line>D0001.M.250.A.B</line>
<line>----------</line>
<line>A dam on the Lerne gave way.</line>
<line>The dam broke at night.</line>
<line>Water entered forty homes.</line>
<line>----------</line>
<line>D0001.M.250.A.C</line>
<line>----------</line>
<line>The dam failed.</line>
<line>Repairs will cost €2 million.</line>
<line>The mayor stepped down.</line>
<line>Schools closed.</line>
</text>
<scu uid="1" label="The dam burst">
 <contributor label="The Lerne dam burst"><part label="The Lerne dam burst" start="38" end="57"/></contributor>
 <contributor label="A dam on the Lerne gave way"><part label="A dam on the Lerne gave way" start="153" end="180"/></contributor>
 <contributor label="The dam broke"><part label="The dam broke" start="182" end="195"/></contributor>
 <contributor label="The dam failed"><part label="The dam failed" start="271" end="285"/></contributor>
</scu>
<scu uid="2" label="Forty homes were flooded">
 <contributor label="Forty homes were flooded"><part label="Forty homes were flooded" start="69" end="93"/></contributor>
 <contributor label="Water entered forty homes"><part label="Water entered forty homes" start="206" end="231"/></contributor>
</scu>
<scu uid="3" label="The mayor resigned">
 <contributor label="The mayor resigned"><part label="The mayor resigned" start="95" end="113"/></contributor>
 <contributor label="The mayor stepped down"><part label="The mayor stepped down" start="317" end="339"/></contributor>
</scu>
<scu uid="4" label="Repairs will cost two million">
 <contributor label="Repairs will cost €2 million"><part label="Repairs will cost €2 million" start="287" end="315"/></contributor>
</scu>
<scu uid="5" label="Schools closed">
 <contributor label="Schools closed"><part label="Schools closed" start="341" end="355"/></contributor>
</scu>
<scu uid="6" label="It was on Monday">
 <contributor label="on Monday"><part label="on Monday" start="58" end="67"/></contributor>
</scu>
</pyramid>
<annotation>
<text>
<line>The dam above the town burst after a week of rain.</line>
<line>All schools in the valley were closed, officials said. Tourists were fond of the lake.</line>
<line>Engineers had warned</line>
</text>
<peerscu uid="1" label="(3) The dam burst">
 <contributor label="The dam above the town burst"><part label="The dam above the town burst" start="0" end="28"/></contributor>
</peerscu>
<peerscu uid="2" label="(2) Forty homes were flooded">
</peerscu>
<peerscu uid="5" label="(1) Schools closed">
 <contributor label="All schools in the valley were closed"><part label="All schools in the valley were closed" start="51" end="88"/></contributor>
</peerscu>
<peerscu uid="0" label="All non-matching SCUs go here">
 <contributor label="Tourists were fond of the lake"><part label="Tourists were fond of the lake" start="106" end="136"/></contributor>
</peerscu>
</annotation>
</peerAnnotation>
