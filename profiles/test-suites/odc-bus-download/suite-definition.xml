<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Bus Download</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A blocking transfer from pinned host memory to a device buffer.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-transfer-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: bus-download</Description>
  </Execute>
</PhoronixTestSuite>
