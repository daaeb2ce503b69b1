<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Launch, Out-of-Order Queue</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Cost per dummy kernel in a long batch on an out-of-order queue.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-latency-1.0.0</Test>
    <Arguments>    </Arguments>
    <Description>Metric: launch-out-of-order</Description>
  </Execute>
</PhoronixTestSuite>
