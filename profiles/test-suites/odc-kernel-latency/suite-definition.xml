<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Kernel Latency</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>From queued to started for a dummy kernel, by event timestamps that the host clock confirms.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-latency-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: kernel-latency</Description>
  </Execute>
</PhoronixTestSuite>
