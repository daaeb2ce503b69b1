<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL On-Chip</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Local memory, barriers, atomics, and the latency of caches and memory.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-on-chip-1.0.0</Test>
    <Description>Family: on-chip</Description>
  </Execute>
</PhoronixTestSuite>
