<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>INT8 Dot Product</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak four-way 8-bit dot product with accumulation, 8 operations each, by whatever the driver offers.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments>          </Arguments>
    <Description>Metric: int8-dot</Description>
  </Execute>
</PhoronixTestSuite>
