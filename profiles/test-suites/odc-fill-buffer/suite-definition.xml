<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Buffer Fill</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>The driver's own clEnqueueFillBuffer, with a pattern of 4 or 16 bytes.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>           </Arguments>
    <Description>Metric: fill-buffer</Description>
  </Execute>
</PhoronixTestSuite>
