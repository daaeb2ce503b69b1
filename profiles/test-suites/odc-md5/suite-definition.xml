<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>MD5 Hash</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Single-block MD5 of 8-byte keys, all 64 steps of each.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-kernels-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: md5</Description>
  </Execute>
</PhoronixTestSuite>
