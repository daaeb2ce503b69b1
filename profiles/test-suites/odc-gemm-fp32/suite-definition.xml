<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>FP32 Matrix Product</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A whole product of square float matrices, from memory to memory.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-matrix-1.0.0</Test>
    <Arguments>      </Arguments>
    <Description>Metric: gemm-fp32</Description>
  </Execute>
</PhoronixTestSuite>
