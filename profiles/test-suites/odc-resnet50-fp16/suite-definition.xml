<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>ResNet-50, FP16</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Forward pass of ResNet-50 in half precision with float sums, batch 16, on matrix units where there are any.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-inference-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: resnet50-fp16</Description>
  </Execute>
</PhoronixTestSuite>
