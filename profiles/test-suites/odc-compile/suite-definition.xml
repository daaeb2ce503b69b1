<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Program Build</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Build and first launch of a fixed program that no cache holds.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-latency-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: compile</Description>
  </Execute>
</PhoronixTestSuite>
