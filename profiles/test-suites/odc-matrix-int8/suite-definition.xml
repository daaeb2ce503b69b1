<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>INT8 Matrix Unit</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Dense peak of the matrix unit on signed bytes, summed in 32 bits.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-matrix-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: matrix-int8</Description>
  </Execute>
</PhoronixTestSuite>
