<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Kernels</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Three classic kernels: a batched FFT, an MD5 key search and long multiplication.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-kernels-1.0.0</Test>
    <Description>Family: kernels</Description>
  </Execute>
</PhoronixTestSuite>
