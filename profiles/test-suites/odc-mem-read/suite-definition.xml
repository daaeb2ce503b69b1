<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Memory Read</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak coalesced reads of a buffer far larger than any cache.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: mem-read</Description>
  </Execute>
</PhoronixTestSuite>
