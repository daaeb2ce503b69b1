<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Program Binary Load</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>From a saved binary of a fixed program to the end of its first launch.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Arguments>       </Arguments>
    <Description>Metric: binary-load</Description>
  </Execute>
</PhoronixTestSuite>
