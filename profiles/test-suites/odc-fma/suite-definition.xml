<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>fma Throughput</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Evaluations of the builtin fma, and no stand-in, at the best vector width, held to OpenCL's single rounding.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: fma</Description>
  </Execute>
</PhoronixTestSuite>
