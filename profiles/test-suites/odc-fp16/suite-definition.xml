<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>FP16 Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak half-precision multiply-add, also where it works without being advertised.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: fp16</Description>
  </Execute>
</PhoronixTestSuite>
