<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result round-trip: #_RESULT_# us</OutputTemplate>
    <LineHint>Result round-trip:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Family: latency</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: round-trip - Launch Round Trip</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result kernel-latency: #_RESULT_# us</OutputTemplate>
    <LineHint>Result kernel-latency:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Family: latency</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: kernel-latency - Kernel Latency</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result launch-in-order: #_RESULT_# us</OutputTemplate>
    <LineHint>Result launch-in-order:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Family: latency</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: launch-in-order - Launch, In-Order Queue</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result launch-out-of-order: #_RESULT_# us</OutputTemplate>
    <LineHint>Result launch-out-of-order:</LineHint>
    <ResultScale>us</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Family: latency</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: launch-out-of-order - Launch, Out-of-Order Queue</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result compile: #_RESULT_# ms</OutputTemplate>
    <LineHint>Result compile:</LineHint>
    <ResultScale>ms</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Family: latency</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: compile - Program Build</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
