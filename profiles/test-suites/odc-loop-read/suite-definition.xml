<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Plain Loop Read</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>One fixed kernel: 8,192 work-items sum 32 slices in a plain loop of 8-byte reads.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: loop-read</Description>
  </Execute>
</PhoronixTestSuite>
