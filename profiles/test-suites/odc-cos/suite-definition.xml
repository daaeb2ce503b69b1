<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>cos Throughput</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Evaluations of cos within [-pi/2, pi/2] at the best vector width, held to OpenCL's 4 ULP.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Arguments>           </Arguments>
    <Description>Metric: cos</Description>
  </Execute>
</PhoronixTestSuite>
