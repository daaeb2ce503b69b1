<?xml version="1.0"?>
<PhoronixTestSuite>
  <TestInformation>
    <Title>OpenCL Inference</Title>
    <AppVersion>1.0</AppVersion>
    <Description>Forward passes of five neural networks in FP32, and of one in FP16. The host checks every result. The environment variables ODC_DRIVER and ODC_DEVICE choose what is measured.</Description>
    <ResultScale>examples/s</ResultScale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <SubTitle>Family: inference</SubTitle>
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
