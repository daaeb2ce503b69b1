<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result julia: #_RESULT_# Msamples/s</OutputTemplate>
    <LineHint>Result julia:</LineHint>
    <ResultScale>Msamples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: julia</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result heartwall: #_RESULT_# frames/s</OutputTemplate>
    <LineHint>Result heartwall:</LineHint>
    <ResultScale>frames/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: heartwall</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result raw-develop: #_RESULT_# Mpixels/s</OutputTemplate>
    <LineHint>Result raw-develop:</LineHint>
    <ResultScale>Mpixels/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: raw-develop</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
