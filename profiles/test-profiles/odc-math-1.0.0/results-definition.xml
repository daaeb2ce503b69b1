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
</PhoronixTestSuite>
