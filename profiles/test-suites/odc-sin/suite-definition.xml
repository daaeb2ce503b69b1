<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>sin Throughput</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Evaluations of sin within [-pi, pi], with next to no memory traffic.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: sin</Description>
  </Execute>
</PhoronixTestSuite>
