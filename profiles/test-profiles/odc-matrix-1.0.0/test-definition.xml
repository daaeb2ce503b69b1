<?xml version="1.0"?>
<PhoronixTestSuite>
  <TestInformation>
    <Title>OpenCL Matrix</Title>
    <AppVersion>1.0</AppVersion>
    <Description>The peak of the matrix units, and whole matrix products. The host checks every result. The environment variables ODC_DRIVER and ODC_DEVICE choose what is measured.</Description>
    <ResultScale>TFLOPS</ResultScale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <SubTitle>Family: matrix</SubTitle>
    <Executable>run-family</Executable>
    <TimesToRun>3</TimesToRun>
  </TestInformation>
  <TestProfile>
    <Version>1.0.0</Version>
    <SupportedPlatforms>Linux</SupportedPlatforms>
    <SoftwareType>Benchmark</SoftwareType>
    <TestType>System</TestType>
    <License>Free</License>
    <Status>Verified</Status>
    <ExternalDependencies>build-utilities</ExternalDependencies>
    <Extends>local/odc-build</Extends>
    <InternalTags>OpenCL</InternalTags>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </TestProfile>
  <TestSettings>
    <Default>
      <Arguments>'</Arguments>
      <PostArguments>'</PostArguments>
    </Default>
  </TestSettings>
</PhoronixTestSuite>
