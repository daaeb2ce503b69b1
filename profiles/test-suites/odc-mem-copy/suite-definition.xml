<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Memory Copy</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak copy between buffers by a kernel; bytes read plus bytes written.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: mem-copy</Description>
  </Execute>
</PhoronixTestSuite>
