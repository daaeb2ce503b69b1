<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>INT64 Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak 64-bit multiply-add of varying operands, with the full width kept.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: int64</Description>
  </Execute>
</PhoronixTestSuite>
