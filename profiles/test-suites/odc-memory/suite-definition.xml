<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Memory</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Device memory bandwidth: peak, plain loops, image reads and the driver's own copies.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Description>Family: memory</Description>
  </Execute>
</PhoronixTestSuite>
