<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="GPSS/PC" version="1" kateversion="5.62" section="Scientific" extensions="" license="GPL-3.0-or-later">
  <highlighting>
    <!-- The editor fills these lists from the table of the language. An empty list would be dropped on loading. -->
    <list name="blocks"><item>-</item></list>
    <list name="commands"><item>-</item></list>
    <list name="blocks with a condition"><item>-</item></list>
    <list name="conditions"><item>-</item></list>
    <list name="operand keywords"><item>-</item></list>

    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <IncludeRules context="Line start##GPSS World"/>
        <RegExpr String="\S+(?=\s+(?:TERMINATE|TRANSFER|GENERATE|ADVANCE|SEIZE|ASSIGN|SAVEVALUE)\b)" insensitive="1" attribute="Label" context="Verb"/>
        <keyword String="blocks" lookAhead="1" context="Verb"/>
        <keyword String="commands" lookAhead="1" context="Verb"/>
        <RegExpr String="[^\s;]+(?=\s+\p{L})" attribute="Label" context="Verb"/>
        <RegExpr String="[^\s;]+" context="Operands"/>
      </context>
      <context name="Verb" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop!Operands">
        <DetectSpaces/>
        <keyword String="blocks with a condition" attribute="Block" context="#pop!Condition"/>
        <keyword String="blocks" attribute="Block" context="#pop!Operands"/>
        <keyword String="commands" attribute="Command" context="#pop!Operands"/>
      </context>
      <context name="Condition" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop!Operands">
        <DetectSpaces/>
        <keyword String="conditions" attribute="Keyword" context="#pop!Operands"/>
      </context>
      <context name="Operands" attribute="Text" lineEndContext="#pop">
        <IncludeRules context="Semicolon##GPSS World"/>
        <keyword String="operand keywords" attribute="Keyword"/>
        <IncludeRules context="Terms"/>
      </context>
      <context name="Terms" attribute="Text" lineEndContext="#stay">
        <!-- The editor keeps this colour only for the words that are SNAs. -->
        <RegExpr String="\p{L}[\p{L}\d_]*" attribute="Attribute"/>
        <IncludeRules context="Literals##GPSS World"/>
      </context>
    </contexts>

    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Directive" defStyleNum="dsAnnotation"/>
      <itemData name="Block" defStyleNum="dsKeyword"/>
      <itemData name="Command" defStyleNum="dsControlFlow"/>
      <itemData name="Label" defStyleNum="dsConstant"/>
      <itemData name="Keyword" defStyleNum="dsAttribute"/>
      <itemData name="Attribute" defStyleNum="dsBuiltIn"/>
      <itemData name="Procedure" defStyleNum="dsFunction"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start=";"/>
    </comments>
    <keywords casesensitive="0" additionalDeliminator="#@'&quot;"/>
  </general>
</language>
