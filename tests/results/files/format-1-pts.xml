<?xml version="1.0"?>
<!--Phoronix Test Suite v10.8.6-->
<PhoronixTestSuite>
  <Generated>
    <Title>saved</Title>
    <LastModified>2027-01-02 15:45:30</LastModified>
    <TestClient>Phoronix Test Suite v10.8.6</TestClient>
    <Description>test</Description>
    <Notes></Notes>
    <InternalTags></InternalTags>
    <ReferenceID></ReferenceID>
    <PreSetEnvironmentVariables></PreSetEnvironmentVariables>
  </Generated>
  <System>
    <Identifier>sound</Identifier>
    <Hardware>Processor: AMD EPYC (2 Cores), Memory: 24GB, Disk: 252GB</Hardware>
    <Software>OS: Debian 12</Software>
    <User>nobody</User>
    <TimeStamp>2027-01-02 15:44:52</TimeStamp>
    <TestClientVersion>10.8.6</TestClientVersion>
    <Notes></Notes>
    <JSON></JSON>
  </System>
  <System>
    <Identifier>crashing</Identifier>
    <Hardware>Processor: AMD EPYC (2 Cores), Memory: 24GB, Disk: 252GB</Hardware>
    <Software>OS: Debian 12</Software>
    <User>nobody</User>
    <TimeStamp>2027-01-02 15:45:10</TimeStamp>
    <TestClientVersion>10.8.6</TestClientVersion>
    <Notes></Notes>
    <JSON></JSON>
  </System>
  <System>
    <Identifier>absent</Identifier>
    <Hardware>Processor: AMD EPYC (2 Cores), Memory: 24GB, Disk: 252GB</Hardware>
    <Software>OS: Debian 12</Software>
    <User>nobody</User>
    <TimeStamp>2027-01-02 15:45:21</TimeStamp>
    <TestClientVersion>10.8.6</TestClientVersion>
    <Notes></Notes>
    <JSON></JSON>
  </System>
  <Result>
    <Identifier>local/odc-math-1.0.0</Identifier>
    <Title>OpenCL Math</Title>
    <AppVersion>1.0</AppVersion>
    <Arguments></Arguments>
    <Description>Family: math - Metric: sin - sin Throughput</Description>
    <Scale>Gsin/s</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>sound</Identifier>
        <Value>1.330</Value>
        <RawString>1.273:1.387</RawString>
        <JSON>{"install-footnote":"device: pthread-skylake-avx512-AMD EPYC, driver PoCL 3.1+debian","test-run-times":"7.00:1.38"}</JSON>
      </Entry>
      <Entry>
        <Identifier>crashing</Identifier>
        <Value>1.308</Value>
        <RawString>1.353:1.263</RawString>
        <JSON>{"install-footnote":"device: pthread-skylake-avx512-AMD EPYC, driver PoCL 3.1+debian; native-sin: failed: the driver crashed (Segmentation fault)","test-run-times":"0.93:0.92"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/odc-math-1.0.0</Identifier>
    <Title>OpenCL Math</Title>
    <AppVersion>1.0</AppVersion>
    <Arguments></Arguments>
    <Description>Family: math - Metric: native-sin - native_sin Throughput</Description>
    <Scale>Gsin/s</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>sound</Identifier>
        <Value>7.556</Value>
        <RawString>7.049:8.063</RawString>
        <JSON>{"install-footnote":"device: pthread-skylake-avx512-AMD EPYC, driver PoCL 3.1+debian","test-run-times":"7.00:1.38"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/odc-math-1.0.0</Identifier>
    <Title>OpenCL Math</Title>
    <AppVersion>1.0</AppVersion>
    <Arguments></Arguments>
    <Description>Family: math - Metric: sin-error - sin Error</Description>
    <Scale>ULP</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>sound</Identifier>
        <Value>1.534</Value>
        <RawString>1.534:1.534</RawString>
        <JSON>{"install-footnote":"device: pthread-skylake-avx512-AMD EPYC, driver PoCL 3.1+debian","test-run-times":"7.00:1.38"}</JSON>
      </Entry>
      <Entry>
        <Identifier>crashing</Identifier>
        <Value>1.534</Value>
        <RawString>1.534:1.534</RawString>
        <JSON>{"install-footnote":"device: pthread-skylake-avx512-AMD EPYC, driver PoCL 3.1+debian; native-sin: failed: the driver crashed (Segmentation fault)","test-run-times":"0.93:0.92"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/odc-math-1.0.0</Identifier>
    <Title>OpenCL Math</Title>
    <AppVersion>1.0</AppVersion>
    <Arguments></Arguments>
    <Description>Family: math - Metric: native-sin-error - native_sin Error</Description>
    <Scale>epsilons</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>sound</Identifier>
        <Value>0.8715</Value>
        <RawString>0.8715:0.8715</RawString>
        <JSON>{"install-footnote":"device: pthread-skylake-avx512-AMD EPYC, driver PoCL 3.1+debian","test-run-times":"7.00:1.38"}</JSON>
      </Entry>
      <Entry>
        <Identifier>crashing</Identifier>
        <Value>0.8715</Value>
        <RawString>0.8715:0.8715</RawString>
        <JSON>{"install-footnote":"device: pthread-skylake-avx512-AMD EPYC, driver PoCL 3.1+debian; native-sin: failed: the driver crashed (Segmentation fault)","test-run-times":"0.93:0.92"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/odc-math-1.0.0</Identifier>
    <Title>OpenCL Math</Title>
    <AppVersion>1.0</AppVersion>
    <Arguments></Arguments>
    <Description>Family: math</Description>
    <Scale>Gsin/s</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>absent</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"install-footnote":"device: pthread-skylake-avx512-AMD EPYC, driver PoCL 3.1+debian; native-sin: failed: the driver crashed (Segmentation fault)","test-run-times":"0.38:0.35","error":"The test quit with a non-zero exit status. E: error: sin, native-sin, sin-error, native-sin-error: error: no device matches 'gpu'. Choose one with --driver and --device:"}</JSON>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
