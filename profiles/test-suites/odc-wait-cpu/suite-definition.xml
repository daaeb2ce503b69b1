<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>CPU Use While Waiting</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>The share of one core that the host spends waiting for an 80 ms kernel; on a CPU device, the waiting thread's alone.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: wait-cpu</Description>
  </Execute>
</PhoronixTestSuite>
