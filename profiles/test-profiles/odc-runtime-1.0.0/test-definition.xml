<?xml version="1.0"?>
<PhoronixTestSuite>
  <TestInformation>
    <Title>OpenCL Runtime</Title>
    <AppVersion>1.0</AppVersion>
    <Description>What a program pays around its kernels, in time, memory and CPU. The host checks every result. The environment variables ODC_DRIVER and ODC_DEVICE choose what is measured.</Description>
    <ResultScale>MB</ResultScale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <SubTitle>Family: runtime</SubTitle>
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
