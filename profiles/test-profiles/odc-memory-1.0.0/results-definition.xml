<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result mem-read: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result mem-read:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: memory</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: mem-read - Memory Read</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result mem-write: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result mem-write:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: memory</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: mem-write - Memory Write</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result mem-copy: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result mem-copy:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: memory</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: mem-copy - Memory Copy</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result mem-triad: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result mem-triad:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: memory</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: mem-triad - Memory Triad</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result loop-read: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result loop-read:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: memory</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: loop-read - Plain Loop Read</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result loop-write: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result loop-write:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: memory</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: loop-write - Plain Loop Write</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result loop-copy: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result loop-copy:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: memory</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: loop-copy - Plain Loop Copy</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result texture-read: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result texture-read:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: memory</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: texture-read - Texture Read</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
