<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>FP64 Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak double-precision multiply-add, 2 operations each.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: fp64</Description>
  </Execute>
</PhoronixTestSuite>
