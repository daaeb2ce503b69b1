<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>INT32 Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak 32-bit multiply-add of varying operands.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments>      </Arguments>
    <Description>Metric: int32</Description>
  </Execute>
</PhoronixTestSuite>
