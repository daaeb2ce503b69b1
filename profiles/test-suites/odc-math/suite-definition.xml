<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Math</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Speed of the math builtins, and accuracy of sin and native_sin.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Description>Family: math</Description>
  </Execute>
</PhoronixTestSuite>
