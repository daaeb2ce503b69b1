<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Image Readback</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>A blocking clEnqueueReadImage of RGBA floats to pageable host memory.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-transfer-1.0.0</Test>
    <Arguments>         </Arguments>
    <Description>Metric: image-readback</Description>
  </Execute>
</PhoronixTestSuite>
