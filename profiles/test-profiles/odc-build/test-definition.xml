<?xml version="1.0"?>
<PhoronixTestSuite>
  <TestInformation>
    <Title>OpenCL Driver Compare Build</Title>
    <Description>Holds the build that the opencl-driver-compare profiles share.</Description>
    <DisplayFormat>NO_RESULT</DisplayFormat>
  </TestInformation>
  <TestProfile>
    <Version>0.1.0</Version>
    <SupportedPlatforms>Linux</SupportedPlatforms>
    <SoftwareType>Benchmark</SoftwareType>
    <TestType>System</TestType>
    <License>Free</License>
    <Status>Verified</Status>
    <ExternalDependencies>build-utilities</ExternalDependencies>
    <InternalTags>OpenCL</InternalTags>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </TestProfile>
</PhoronixTestSuite>
