<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Memory Latency</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A load that needs the one before, in one random cycle far past the last cache.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-on-chip-1.0.0</Test>
    <Arguments>      </Arguments>
    <Description>Metric: mem-latency</Description>
  </Execute>
</PhoronixTestSuite>
