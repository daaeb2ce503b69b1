<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result fp64: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result fp64:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: compute</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: fp64 - FP64 Compute</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result fp32: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result fp32:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: compute</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: fp32 - FP32 Compute</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result fp16: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result fp16:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: compute</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: fp16 - FP16 Compute</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int64: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int64:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: compute</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: int64 - INT64 Compute</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int32: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int32:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: compute</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: int32 - INT32 Compute</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int16: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int16:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: compute</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: int16 - INT16 Compute</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int8: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int8:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: compute</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: int8 - INT8 Compute</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int8-dot: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int8-dot:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Family: compute</ArgumentsDescription>
    <AppendToArgumentsDescription>Metric: int8-dot - INT8 Dot Product</AppendToArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
