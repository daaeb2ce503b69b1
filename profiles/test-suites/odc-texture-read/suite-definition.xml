<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Texture Read</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Scattered, cached reads of an RGBA float image, 16 bytes each, all four channels used.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>        </Arguments>
    <Description>Metric: texture-read</Description>
  </Execute>
</PhoronixTestSuite>
