<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Latency</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>The cost of launching a kernel and of building a program.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-latency-1.0.0</Test>
    <Description>Family: latency</Description>
  </Execute>
</PhoronixTestSuite>
