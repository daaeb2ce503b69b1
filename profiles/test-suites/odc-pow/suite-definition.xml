<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>pow Throughput</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Evaluations of pow at the best vector width, held to OpenCL's 16 ULP.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Arguments>          </Arguments>
    <Description>Metric: pow</Description>
  </Execute>
</PhoronixTestSuite>
