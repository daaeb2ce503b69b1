<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>exp Throughput</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Evaluations of exp at the best vector width, held to OpenCL's 3 ULP.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Arguments>        </Arguments>
    <Description>Metric: exp</Description>
  </Execute>
</PhoronixTestSuite>
