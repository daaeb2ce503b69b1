<?xml version="1.0"?>
<PhoronixTestSuite>
  <Generated>
    <Title>OpenCL driver comparison</Title>
    <LastModified>2027-01-02 09:22:34</LastModified>
    <TestClient>opencl-driver-compare 0.1.0</TestClient>
    <Description>OpenCL drivers, measured by opencl-driver-compare.</Description>
  </Generated>
  <System>
    <Identifier>alpha</Identifier>
    <Hardware>Processor: Chip (2 Threads), Memory: 25GB, OpenCL Device: Chip (0 Compute Units)</Hardware>
    <Software>OS: Debian GNU/Linux 12 (bookworm), Kernel: 6.1.0 (x86_64), OpenCL Driver: alpha, Compiler: GNU 12.2.0</Software>
    <User></User>
    <TimeStamp>2027-01-02 09:22:34</TimeStamp>
    <TestClientVersion>0.1.0</TestClientVersion>
    <Notes></Notes>
    <JSON>{"device-memory":"0GB","driver-library":"/a.so","odc-compiler-options":"-O2 -DNDEBUG -std=c++20","odc-device":"Chip","odc-format":"1","odc-run":"64bb0875592e970d","odc-version":"0.1.0"}</JSON>
  </System>
  <System>
    <Identifier>beta</Identifier>
    <Hardware>Processor: Chip (2 Threads), Memory: 25GB, OpenCL Device: The chip (0 Compute Units)</Hardware>
    <Software>OS: Debian GNU/Linux 12 (bookworm), Kernel: 6.1.0 (x86_64), OpenCL Driver: beta, Compiler: GNU 12.2.0</Software>
    <User></User>
    <TimeStamp>2027-01-02 09:22:34</TimeStamp>
    <TestClientVersion>0.1.0</TestClientVersion>
    <Notes></Notes>
    <JSON>{"device-memory":"0GB","driver-library":"/b.so","odc-compiler-options":"-O2 -DNDEBUG -std=c++20","odc-device":"Chip","odc-format":"1","odc-run":"64bb0875592e970d","odc-version":"0.1.0"}</JSON>
  </System>
  <System>
    <Identifier>later</Identifier>
    <Hardware>Processor: Chip (2 Threads), Memory: 25GB, OpenCL Device: Chip (0 Compute Units)</Hardware>
    <Software>OS: Debian GNU/Linux 12 (bookworm), Kernel: 6.1.0 (x86_64), OpenCL Driver: alpha, Compiler: GNU 12.2.0</Software>
    <User></User>
    <TimeStamp>2027-01-02 09:22:34</TimeStamp>
    <TestClientVersion>0.1.0</TestClientVersion>
    <Notes></Notes>
    <JSON>{"device-memory":"0GB","driver-library":"/a.so","odc-compiler-options":"-O2 -DNDEBUG -std=c++20","odc-device":"Chip","odc-format":"1","odc-run":"5533e2ba10258b45","odc-version":"0.1.0"}</JSON>
  </System>
  <Result>
    <Identifier>local/odc-compute-1.0.0</Identifier>
    <Title>OpenCL Compute</Title>
    <AppVersion>1.0</AppVersion>
    <Arguments></Arguments>
    <Description>Family: compute - Metric: fp32 - FP32 Compute</Description>
    <Scale>GFLOPS</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>alpha</Identifier>
        <Value>101.00</Value>
        <RawString>100.00:101.00:102.00</RawString>
        <JSON>{"compiler-options":{"compiler":"g++","compiler-options":"-O2 -DNDEBUG -std=c++20","compiler-type":"CXX"},"install-footnote":"a note","odc-limit":"200.0","odc-limit-basis":"2 units x 100"}</JSON>
      </Entry>
      <Entry>
        <Identifier>beta</Identifier>
        <Value>50.500</Value>
        <RawString>50.000:50.500:51.000</RawString>
        <JSON>{"compiler-options":{"compiler":"g++","compiler-options":"-O2 -DNDEBUG -std=c++20","compiler-type":"CXX"},"install-footnote":"a note","odc-limit":"200.0","odc-limit-basis":"2 units x 100"}</JSON>
      </Entry>
      <Entry>
        <Identifier>later</Identifier>
        <Value>102.00</Value>
        <RawString>102.00:102.00:102.00</RawString>
        <JSON>{"compiler-options":{"compiler":"g++","compiler-options":"-O2 -DNDEBUG -std=c++20","compiler-type":"CXX"},"install-footnote":"a note","odc-limit":"200.0","odc-limit-basis":"2 units x 100"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/odc-compute-1.0.0</Identifier>
    <Title>OpenCL Compute</Title>
    <AppVersion>1.0</AppVersion>
    <Arguments></Arguments>
    <Description>Family: compute - Metric: fp16 - FP16 Compute</Description>
    <Scale>GFLOPS</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>alpha</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"error":"unsupported: as planned"}</JSON>
      </Entry>
      <Entry>
        <Identifier>beta</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"compiler-options":{"compiler":"g++","compiler-options":"-O2 -DNDEBUG -std=c++20","compiler-type":"CXX"},"error":"wrong result: as planned (in trial 2)","odc-earlier-trials":"7.0000"}</JSON>
      </Entry>
      <Entry>
        <Identifier>later</Identifier>
        <Value></Value>
        <RawString></RawString>
        <JSON>{"error":"failed: as planned"}</JSON>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>local/odc-latency-1.0.0</Identifier>
    <Title>OpenCL Latency</Title>
    <AppVersion>1.0</AppVersion>
    <Arguments></Arguments>
    <Description>Family: latency - Metric: round-trip - Launch Round Trip</Description>
    <Scale>us</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>alpha</Identifier>
        <Value>20.100</Value>
        <RawString>20.000:20.100:20.200</RawString>
        <JSON>{"compiler-options":{"compiler":"g++","compiler-options":"-O2 -DNDEBUG -std=c++20","compiler-type":"CXX"}}</JSON>
      </Entry>
      <Entry>
        <Identifier>beta</Identifier>
        <Value>10.100</Value>
        <RawString>10.000:10.100:10.200</RawString>
        <JSON>{"compiler-options":{"compiler":"g++","compiler-options":"-O2 -DNDEBUG -std=c++20","compiler-type":"CXX"}}</JSON>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
