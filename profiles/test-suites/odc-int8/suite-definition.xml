<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>INT8 Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak 8-bit multiply-add of varying operands.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments>         </Arguments>
    <Description>Metric: int8</Description>
  </Execute>
</PhoronixTestSuite>
