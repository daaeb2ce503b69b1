<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Image Stream</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>One pass over an RGBA float image far larger than any cache.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>         </Arguments>
    <Description>Metric: image-stream</Description>
  </Execute>
</PhoronixTestSuite>
