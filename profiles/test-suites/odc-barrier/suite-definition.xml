<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Barrier</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A write to local memory, a barrier and a read of a neighbour's word, in one group of 256 or the most allowed.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-on-chip-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: barrier</Description>
  </Execute>
</PhoronixTestSuite>
