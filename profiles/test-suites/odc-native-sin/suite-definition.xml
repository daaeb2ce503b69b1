<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>native_sin Throughput</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Evaluations of native_sin within [-pi, pi], with next to no memory traffic.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: native-sin</Description>
  </Execute>
</PhoronixTestSuite>
