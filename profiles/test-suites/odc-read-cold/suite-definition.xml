<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Read Buffer, Untouched Pages</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A blocking transfer from a device buffer to host memory that was never touched.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-transfer-1.0.0</Test>
    <Arguments>       </Arguments>
    <Description>Metric: read-cold</Description>
  </Execute>
</PhoronixTestSuite>
