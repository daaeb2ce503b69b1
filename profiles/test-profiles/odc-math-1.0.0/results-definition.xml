<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result sin: #_RESULT_# Gsin/s</OutputTemplate>
    <LineHint>Result sin:</LineHint>
    <ResultScale>Gsin/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: sin</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result native-sin: #_RESULT_# Gsin/s</OutputTemplate>
    <LineHint>Result native-sin:</LineHint>
    <ResultScale>Gsin/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: native-sin</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result sin-error: #_RESULT_# ULP</OutputTemplate>
    <LineHint>Result sin-error:</LineHint>
    <ResultScale>ULP</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: sin-error - Version: 2</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result native-sin-error: #_RESULT_# epsilons</OutputTemplate>
    <LineHint>Result native-sin-error:</LineHint>
    <ResultScale>epsilons</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: native-sin-error - Version: 2</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result fma: #_RESULT_# G/s</OutputTemplate>
    <LineHint>Result fma:</LineHint>
    <ResultScale>G/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: fma</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result divide: #_RESULT_# G/s</OutputTemplate>
    <LineHint>Result divide:</LineHint>
    <ResultScale>G/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: divide</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result sqrt: #_RESULT_# G/s</OutputTemplate>
    <LineHint>Result sqrt:</LineHint>
    <ResultScale>G/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: sqrt</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result exp: #_RESULT_# G/s</OutputTemplate>
    <LineHint>Result exp:</LineHint>
    <ResultScale>G/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: exp</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result log: #_RESULT_# G/s</OutputTemplate>
    <LineHint>Result log:</LineHint>
    <ResultScale>G/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: log</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result pow: #_RESULT_# G/s</OutputTemplate>
    <LineHint>Result pow:</LineHint>
    <ResultScale>G/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: pow</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result cos: #_RESULT_# G/s</OutputTemplate>
    <LineHint>Result cos:</LineHint>
    <ResultScale>G/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: cos</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result atan2: #_RESULT_# G/s</OutputTemplate>
    <LineHint>Result atan2:</LineHint>
    <ResultScale>G/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: atan2</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
