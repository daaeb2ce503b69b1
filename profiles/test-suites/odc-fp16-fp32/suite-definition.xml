<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Mixed-Precision Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak products of halves summed in float, with a conversion to half for each.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Arguments>    </Arguments>
    <Description>Metric: fp16-fp32</Description>
  </Execute>
</PhoronixTestSuite>
