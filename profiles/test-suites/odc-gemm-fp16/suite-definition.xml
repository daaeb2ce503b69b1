<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>FP16 Matrix Product</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A whole product of square half matrices, summed in float, on matrix units where there are any.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-matrix-1.0.0</Test>
    <Arguments>       </Arguments>
    <Description>Metric: gemm-fp16</Description>
  </Execute>
</PhoronixTestSuite>
