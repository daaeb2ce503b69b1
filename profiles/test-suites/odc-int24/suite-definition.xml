<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>INT24 Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak mad24, with its factors kept to the 24 bits that OpenCL defines it for.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments>       </Arguments>
    <Description>Metric: int24</Description>
  </Execute>
</PhoronixTestSuite>
