<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Launch, In-Order Queue</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Cost per dummy kernel in a long batch on an in-order queue.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-latency-1.0.0</Test>
    <Arguments>   </Arguments>
    <Description>Metric: launch-in-order</Description>
  </Execute>
</PhoronixTestSuite>
