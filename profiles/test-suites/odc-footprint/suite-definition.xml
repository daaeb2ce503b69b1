<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Host Memory Footprint</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>The resident memory that the driver adds to a new process, by a context, a cached build and 100,000 launches.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: footprint</Description>
  </Execute>
</PhoronixTestSuite>
