<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Transfer</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Bandwidth between the host and the device.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-transfer-1.0.0</Test>
    <Description>Family: transfer</Description>
  </Execute>
</PhoronixTestSuite>
