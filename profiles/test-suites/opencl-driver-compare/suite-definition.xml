<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>OpenCL Driver Compare</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>Every metric of opencl-driver-compare, each checked by the host.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-compute-1.0.0</Test>
    <Description>Family: compute</Description>
  </Execute>
  <Execute>
    <Test>local/odc-matrix-1.0.0</Test>
    <Description>Family: matrix</Description>
  </Execute>
  <Execute>
    <Test>local/odc-memory-1.0.0</Test>
    <Description>Family: memory</Description>
  </Execute>
  <Execute>
    <Test>local/odc-on-chip-1.0.0</Test>
    <Description>Family: on-chip</Description>
  </Execute>
  <Execute>
    <Test>local/odc-transfer-1.0.0</Test>
    <Description>Family: transfer</Description>
  </Execute>
  <Execute>
    <Test>local/odc-latency-1.0.0</Test>
    <Description>Family: latency</Description>
  </Execute>
  <Execute>
    <Test>local/odc-runtime-1.0.0</Test>
    <Description>Family: runtime</Description>
  </Execute>
  <Execute>
    <Test>local/odc-math-1.0.0</Test>
    <Description>Family: math</Description>
  </Execute>
  <Execute>
    <Test>local/odc-kernels-1.0.0</Test>
    <Description>Family: kernels</Description>
  </Execute>
  <Execute>
    <Test>local/odc-apps-1.0.0</Test>
    <Description>Family: apps</Description>
  </Execute>
  <Execute>
    <Test>local/odc-inference-1.0.0</Test>
    <Description>Family: inference</Description>
  </Execute>
</PhoronixTestSuite>
