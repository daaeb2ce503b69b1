<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Cache Latency</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A load that needs the one before, in one random cycle over 16 KiB.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-on-chip-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: cache-latency</Description>
  </Execute>
</PhoronixTestSuite>
