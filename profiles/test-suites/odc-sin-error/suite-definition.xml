<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>sin Error</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Worst error of sin at any vector width on a fixed set of arguments, against double precision. More than the 4 that OpenCL allows is a wrong result.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: sin-error - Version: 2</Description>
  </Execute>
</PhoronixTestSuite>
