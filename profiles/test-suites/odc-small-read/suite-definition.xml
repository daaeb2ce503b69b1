<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Small Read</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A tiny kernel and a blocking read of its 4-byte answer, which the next launch needs.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: small-read</Description>
  </Execute>
</PhoronixTestSuite>
