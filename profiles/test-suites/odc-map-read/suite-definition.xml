<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Map and Read</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Map a device buffer for reading, copy all of it with memcpy, and unmap it.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-transfer-1.0.0</Test>
    <Arguments>        </Arguments>
    <Description>Metric: map-read</Description>
  </Execute>
</PhoronixTestSuite>
