<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Buffer Allocation</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Create a buffer of 16 MiB, use it in a tiny kernel, and release it.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Arguments>    </Arguments>
    <Description>Metric: allocation</Description>
  </Execute>
</PhoronixTestSuite>
