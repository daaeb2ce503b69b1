<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Queue Overlap</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Two one-group kernels that share a read-only buffer, on two queues, against one after the other; 2 at best.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Arguments>      </Arguments>
    <Description>Metric: queue-overlap</Description>
  </Execute>
</PhoronixTestSuite>
