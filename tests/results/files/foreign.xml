<?xml version="1.0"?>
<!--Phoronix Test Suite v10.8.4-->
<!-- Edited by hand -- with two dashes in a comment. -->
<PhoronixTestSuite>
  <Generated>
    <Title>mixed bag</Title>
    <LastModified>2026-03-01 10:00:00</LastModified>
    <TestClient>Phoronix Test Suite v10.8.4</TestClient>
    <Description>Traits of the files that others write.</Description>
    <ReferenceID>abc-123</ReferenceID>
  </Generated>
  <System>
    <Identifier>Zoë's box</Identifier>
    <Hardware>Processor: Chip 9 (8 Cores), Memory: 16GB, Graphics: Card (fast, hot)</Hardware>
    <Software>OS: Debian 12, Kernel: 6.1.0 (x86_64)</Software>
    <User>zoe</User>
    <TimeStamp>2026-03-01 09:00:00</TimeStamp>
    <TestClientVersion>10.8.4</TestClientVersion>
    <Notes></Notes>
    <JSON>{"cpu-microcode":"0x1","list":[1,2]}</JSON>
    <Invented kind="later">kept</Invented>
  </System>
  <Result>
    <Identifier>pts/copy-1.3.5</Identifier>
    <Title>Copy</Title>
    <AppVersion>5.1</AppVersion>
    <Arguments>large</Arguments>
    <Description>Size: Large</Description>
    <Scale>MB/s</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Annotation>Fan at full speed</Annotation>
    <Data>
      <Entry>
        <Identifier>Zoë's box</Identifier>
        <Value>101.3</Value>
        <RawString>100.1:101.2:102.6</RawString>
        <JSON>{"compiler-options":{"compiler-type":"CC","compiler":"gcc","compiler-options":"-O3"},"test-run-times":"1:1:1"}</JSON>
      </Entry>
      <Entry>
        <Identifier>no system block</Identifier>
        <Value>50.5</Value>
        <RawString></RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>pts/disk-2.1.0</Identifier>
    <Title>Disk</Title>
    <AppVersion>3</AppVersion>
    <Arguments>read</Arguments>
    <Description>Type: Read</Description>
    <Scale>ms</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Zoë's box</Identifier>
        <Value>8.85</Value>
        <RawString>8.8:8.9:8.85</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>pts/disk-2.1.0</Identifier>
    <Title>Disk</Title>
    <AppVersion>3</AppVersion>
    <Arguments>read</Arguments>
    <Description>Type: Read</Description>
    <Scale></Scale>
    <Proportion></Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>no system block</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"error":"It quit."}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier></Identifier>
    <Title>CPU Temperature Monitor</Title>
    <AppVersion></AppVersion>
    <Arguments></Arguments>
    <Description></Description>
    <Scale>Celsius</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>LINE_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>Zoë's box</Identifier>
        <Value>40,55,61</Value>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
