<?xml version="1.0"?>
<PhoronixTestSuite>
  <SuiteInformation>
    <Title>Heart Wall Tracking</Title>
    <Version>0.1.0</Version>
    <TestType>System</TestType>
    <Description>51 points tracked by template matching through 609x590 ultrasound frames.</Description>
    <Maintainer>The opencl-driver-compare authors</Maintainer>
  </SuiteInformation>
  <Execute>
    <Test>local/odc-apps-1.0.0</Test>
    <Arguments>  </Arguments>
    <Description>Metric: heartwall</Description>
  </Execute>
</PhoronixTestSuite>
