<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Applications</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Rendering, tracking and RAW photo development.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-apps-1.0.0</Test>
    <Description>Family: apps</Description>
  </Execute>
</PhoronixTestSuite>
