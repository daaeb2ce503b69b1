<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>native_sin Error</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Worst absolute error of native_sin at any vector width on a fixed set of arguments in [-pi, pi], in FLT_EPSILON.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Arguments>    </Arguments>
    <Description>Metric: native-sin-error - Version: 2</Description>
  </Execute>
</PhoronixTestSuite>
