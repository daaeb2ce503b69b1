<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>IMDB LSTM</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>FP32 forward pass of the IMDB sentiment LSTM, batch 16.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-inference-1.0.0</Test>
    <Arguments>     </Arguments>
    <Description>Metric: lstm</Description>
  </Execute>
</PhoronixTestSuite>
