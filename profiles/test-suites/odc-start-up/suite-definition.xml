<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Start-Up</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>In a new process, from loading the driver until a context and a queue have written and read 64 bytes.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: start-up</Description>
  </Execute>
</PhoronixTestSuite>
