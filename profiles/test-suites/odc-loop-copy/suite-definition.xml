<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Plain Loop Copy</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>One fixed kernel: 8,192 work-items copy half of each slice onto the other half; both directions count.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>       </Arguments>
    <Description>Metric: loop-copy</Description>
  </Execute>
</PhoronixTestSuite>
