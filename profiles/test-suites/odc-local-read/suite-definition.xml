<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Local Memory Read</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak reads of local memory, free of bank conflicts.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-on-chip-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: local-read</Description>
  </Execute>
</PhoronixTestSuite>
