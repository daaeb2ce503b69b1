<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Runtime</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>What a program pays around its kernels, in time, memory and CPU.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Description>Family: runtime</Description>
  </Execute>
</PhoronixTestSuite>
