<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>2048-Bit Multiplication</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>One fixed kernel of Montgomery multiplications in private memory, which strains the register allocator.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-kernels-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: bignum</Description>
  </Execute>
</PhoronixTestSuite>
