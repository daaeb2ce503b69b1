<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>RAW Development</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Bayer RAW to sRGB: white balance, demosaic, denoise, tone curve and sharpen, transfers included.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-apps-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: raw-develop</Description>
  </Execute>
</PhoronixTestSuite>
