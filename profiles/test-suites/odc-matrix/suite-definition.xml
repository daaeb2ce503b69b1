<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Matrix</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>The peak of the matrix units, and whole matrix products.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-matrix-1.0.0</Test>
    <Description>Family: matrix</Description>
  </Execute>
</PhoronixTestSuite>
