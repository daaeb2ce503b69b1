<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Compute</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Peak multiply-add throughput in each arithmetic type.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Description>Family: compute</Description>
  </Execute>
</PhoronixTestSuite>
