<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>TF32 Matrix Unit</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Dense peak of the matrix unit on TensorFloat-32, summed in float.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-matrix-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: matrix-tf32</Description>
  </Execute>
</PhoronixTestSuite>
