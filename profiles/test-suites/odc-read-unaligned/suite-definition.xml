<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Read Buffer, Unaligned</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A blocking transfer from a device buffer to an address 4 bytes off a page.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-transfer-1.0.0</Test>
    <Arguments>      </Arguments>
    <Description>Metric: read-unaligned</Description>
  </Execute>
</PhoronixTestSuite>
