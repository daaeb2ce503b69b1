<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result resnet50: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result resnet50:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: resnet50</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result resnet50-fp16: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result resnet50-fp16:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: resnet50-fp16</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result mobilenet: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result mobilenet:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: mobilenet</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result inception-v3: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result inception-v3:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: inception-v3</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result lstm: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result lstm:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: lstm</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result chess-net: #_RESULT_# positions/s</OutputTemplate>
    <LineHint>Result chess-net:</LineHint>
    <ResultScale>positions/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: chess-net</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
