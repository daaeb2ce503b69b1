<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Buffer Copy</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>The driver's own clEnqueueCopyBuffer; bytes read plus bytes written.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>          </Arguments>
    <Description>Metric: copy-buffer</Description>
  </Execute>
</PhoronixTestSuite>
