<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Local Atomics</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>atomic_add on separate words of local memory.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-on-chip-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: atomic-local</Description>
  </Execute>
</PhoronixTestSuite>
