<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Julia Set Rendering</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A ray-marched quaternion Julia set with shadows at 1920x1080, readback included.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-apps-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: julia</Description>
  </Execute>
</PhoronixTestSuite>
