<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Launch Round Trip</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Enqueue one dummy kernel and wait for it, by the host clock.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-latency-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: round-trip</Description>
  </Execute>
</PhoronixTestSuite>
