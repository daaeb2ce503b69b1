<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Plain Loop Write</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>One fixed kernel: 8,192 work-items fill 32 slices in a plain loop of 8-byte writes.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>      </Arguments>
    <Description>Metric: loop-write</Description>
  </Execute>
</PhoronixTestSuite>
