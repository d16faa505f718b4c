<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="GPSS World" version="1" kateversion="5.62" section="Scientific" extensions="*.gps" license="GPL-3.0-or-later">
  <highlighting>
    <!-- The editor fills these lists from the table of the language. An empty list would be dropped on loading. -->
    <list name="blocks"><item>-</item></list>
    <list name="commands"><item>-</item></list>
    <list name="blocks with a condition"><item>-</item></list>
    <list name="conditions"><item>-</item></list>
    <list name="operand keywords"><item>-</item></list>
    <list name="procedures"><item>-</item></list>
    <list name="PLUS keywords"><item>-</item></list>

    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <IncludeRules context="Line start"/>
        <RegExpr String="\S+(?=\s+(?:TERMINATE|TRANSFER|GENERATE|ADVANCE|SEIZE|ASSIGN|SAVEVALUE)\b)" insensitive="1" attribute="Label" context="Verb"/>
        <keyword String="blocks" lookAhead="1" context="Verb"/>
        <keyword String="commands" lookAhead="1" context="Verb"/>
        <RegExpr String="[^\s;]+(?=\s+\p{L})" attribute="Label" context="Verb"/>
        <RegExpr String="[^\s;]+" context="Operands"/>
      </context>
      <context name="Verb" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop!Operands">
        <DetectSpaces/>
        <RegExpr String="(?:PROCEDURE|EXPERIMENT)\b" insensitive="1" attribute="Command" context="#pop!PLUS head"/>
        <keyword String="blocks with a condition" attribute="Block" context="#pop!Condition"/>
        <keyword String="blocks" attribute="Block" context="#pop!Operands"/>
        <keyword String="commands" attribute="Command" context="#pop!Operands"/>
      </context>
      <context name="Condition" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop!Operands">
        <DetectSpaces/>
        <keyword String="conditions" attribute="Keyword" context="#pop!Operands"/>
      </context>
      <context name="Operands" attribute="Text" lineEndContext="#pop">
        <IncludeRules context="Semicolon"/>
        <keyword String="operand keywords" attribute="Keyword"/>
        <IncludeRules context="Terms"/>
      </context>
      <context name="Terms" attribute="Text" lineEndContext="#stay">
        <keyword String="procedures" attribute="Procedure"/>
        <!-- The editor keeps this colour only for the words that are SNAs. -->
        <RegExpr String="\p{L}[\p{L}\d_]*" attribute="Attribute"/>
        <IncludeRules context="Literals"/>
      </context>
      <context name="PLUS head" attribute="Text" lineEndContext="#stay">
        <WordDetect String="BEGIN" insensitive="1" attribute="Keyword" context="#pop!PLUS body"/>
        <DetectChar char=";" context="#pop"/>
        <IncludeRules context="PLUS"/>
      </context>
      <context name="PLUS body" attribute="Text" lineEndContext="#stay">
        <WordDetect String="BEGIN" insensitive="1" attribute="Keyword" context="PLUS body"/>
        <WordDetect String="END" insensitive="1" attribute="Keyword" context="#pop!PLUS end"/>
        <IncludeRules context="PLUS"/>
      </context>
      <context name="PLUS end" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop">
        <RegExpr String="\s*;" context="#pop"/>
      </context>
      <context name="PLUS" attribute="Text" lineEndContext="#stay">
        <Detect2Chars char="/" char1="*" attribute="Comment" context="PLUS comment"/>
        <keyword String="PLUS keywords" attribute="Keyword"/>
        <IncludeRules context="Terms"/>
      </context>
      <context name="PLUS comment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars char="*" char1="/" attribute="Comment" context="#pop"/>
      </context>

      <!-- The other dialects use these too. -->
      <context name="Line start" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <IncludeRules context="Semicolon"/>
        <RegExpr String="\*.*?(?=;@|\s*$)" attribute="Comment"/>
        <RegExpr String="\d[\d.]*(?=\s+[^\s,]|$)" attribute="Number"/>
        <RegExpr String="[-+]?[\d.]" lookAhead="1" context="Points"/>
      </context>
      <context name="Points" attribute="Text" lineEndContext="#pop">
        <IncludeRules context="Semicolon"/>
        <IncludeRules context="Terms"/>
      </context>
      <context name="Semicolon" attribute="Text" lineEndContext="#stay">
        <RegExpr String=";@.*" attribute="Directive"/>
        <RegExpr String=";.*?(?=;@|\s*$)" attribute="Comment"/>
      </context>
      <context name="Literals" attribute="Text" lineEndContext="#stay">
        <RegExpr String="'(?:E|NE|GE?|LE?|AND|OR|NOT)'" insensitive="1" attribute="Keyword"/>
        <RegExpr String="&quot;[^&quot;]*&quot;?|'[^']*'" attribute="String"/>
        <RegExpr String="(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?" attribute="Number"/>
        <RegExpr String="[&amp;$]?\p{L}[\p{L}\d_]*"/>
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
