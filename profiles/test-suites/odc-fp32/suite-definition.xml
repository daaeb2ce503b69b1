<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>FP32 Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak single-precision multiply-add, 2 operations each.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: fp32</Description>
  </Execute>
</PhoronixTestSuite>
