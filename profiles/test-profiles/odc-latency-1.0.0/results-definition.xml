<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result round-trip: #_RESULT_# us</OutputTemplate>
    <LineHint>Result round-trip:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: round-trip</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result kernel-latency: #_RESULT_# us</OutputTemplate>
    <LineHint>Result kernel-latency:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: kernel-latency</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result launch-in-order: #_RESULT_# us</OutputTemplate>
    <LineHint>Result launch-in-order:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: launch-in-order</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result launch-out-of-order: #_RESULT_# us</OutputTemplate>
    <LineHint>Result launch-out-of-order:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: launch-out-of-order</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result compile: #_RESULT_# ms</OutputTemplate>
    <LineHint>Result compile:</LineHint>
    <ResultScale>ms</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: compile</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
