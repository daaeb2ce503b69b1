<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Inception V3</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>FP32 forward pass of Inception V3, batch 16.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-inference-1.0.0</Test>
    <Arguments>    </Arguments>
    <Description>Metric: inception-v3</Description>
  </Execute>
</PhoronixTestSuite>
