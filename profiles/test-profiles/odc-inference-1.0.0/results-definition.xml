<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result resnet50: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result resnet50:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: inference</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: resnet50 - ResNet-50</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result mobilenet: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result mobilenet:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: inference</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: mobilenet - MobileNet</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result inception-v3: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result inception-v3:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: inference</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: inception-v3 - Inception V3</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result lstm: #_RESULT_# examples/s</OutputTemplate>
    <LineHint>Result lstm:</LineHint>
    <ResultScale>examples/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: inference</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: lstm - IMDB LSTM</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result chess-net: #_RESULT_# positions/s</OutputTemplate>
    <LineHint>Result chess-net:</LineHint>
    <ResultScale>positions/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: inference</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: chess-net - Chess Network</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
