<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Inference</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Forward passes of five neural networks in FP32, and of one in FP16.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-inference-1.0.0</Test>
    <Description>Family: inference</Description>
  </Execute>
</PhoronixTestSuite>
