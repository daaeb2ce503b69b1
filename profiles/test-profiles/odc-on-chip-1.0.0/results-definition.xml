<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result local-read: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result local-read:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: local-read</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result barrier: #_RESULT_# ns</OutputTemplate>
    <LineHint>Result barrier:</LineHint>
    <ResultScale>ns</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: barrier</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result atomic-local: #_RESULT_# Gatomic/s</OutputTemplate>
    <LineHint>Result atomic-local:</LineHint>
    <ResultScale>Gatomic/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: atomic-local</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result atomic-global: #_RESULT_# Gatomic/s</OutputTemplate>
    <LineHint>Result atomic-global:</LineHint>
    <ResultScale>Gatomic/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: atomic-global</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result cache-latency: #_RESULT_# ns</OutputTemplate>
    <LineHint>Result cache-latency:</LineHint>
    <ResultScale>ns</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: cache-latency</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result mem-latency: #_RESULT_# ns</OutputTemplate>
    <LineHint>Result mem-latency:</LineHint>
    <ResultScale>ns</ResultScale>
    <ResultProportion>LIB</ResultProportion>
    <ArgumentsDescription>Metric: mem-latency</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
