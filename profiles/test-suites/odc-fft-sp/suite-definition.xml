<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>FFT, Single Precision</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Forward complex FFTs of length 512, interleaved, batched past the cache; 5 N log2 N operations each.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-kernels-1.0.0</Test>
    <Arguments> </Arguments>
    <Description>Metric: fft-sp</Description>
  </Execute>
</PhoronixTestSuite>
