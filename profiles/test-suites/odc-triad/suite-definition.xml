<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Triad Over the Bus</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Two uploads, a = b + s*c and a readback, overlapped if that wins; 12 bytes an element.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-transfer-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: triad</Description>
  </Execute>
</PhoronixTestSuite>
