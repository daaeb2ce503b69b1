<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>MobileNet</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>FP32 forward pass of MobileNet v1, batch 16.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-inference-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: mobilenet</Description>
  </Execute>
</PhoronixTestSuite>
