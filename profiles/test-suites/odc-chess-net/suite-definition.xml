<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Chess Network</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>FP32 forward pass of a residual tower on 8x8 boards with policy and value heads, batch 16.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-inference-1.0.0</Test>
    <Arguments>      </Arguments>
    <Description>Metric: chess-net</Description>
  </Execute>
</PhoronixTestSuite>
