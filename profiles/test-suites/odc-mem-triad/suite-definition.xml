<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Memory Triad</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak a = b + s*c on floats in device memory, 12 bytes an element.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Arguments>    </Arguments>
    <Description>Metric: mem-triad</Description>
  </Execute>
</PhoronixTestSuite>
