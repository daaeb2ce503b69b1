<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result footprint: #_RESULT_# MB</OutputTemplate>
    <LineHint>Result footprint:</LineHint>
    <ResultScale>MB</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: footprint</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result start-up: #_RESULT_# ms</OutputTemplate>
    <LineHint>Result start-up:</LineHint>
    <ResultScale>ms</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: start-up</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result wait-cpu: #_RESULT_# %</OutputTemplate>
    <LineHint>Result wait-cpu:</LineHint>
    <ResultScale>%</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: wait-cpu</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result allocation: #_RESULT_# us</OutputTemplate>
    <LineHint>Result allocation:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: allocation</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result small-read: #_RESULT_# us</OutputTemplate>
    <LineHint>Result small-read:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: small-read</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result queue-overlap: #_RESULT_# x</OutputTemplate>
    <LineHint>Result queue-overlap:</LineHint>
    <ResultScale>x</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: queue-overlap</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result binary-load: #_RESULT_# ms</OutputTemplate>
    <LineHint>Result binary-load:</LineHint>
    <ResultScale>ms</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: binary-load</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
