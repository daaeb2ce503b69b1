<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Memory Write</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak coalesced writes of pseudo-random data.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: mem-write</Description>
  </Execute>
</PhoronixTestSuite>
