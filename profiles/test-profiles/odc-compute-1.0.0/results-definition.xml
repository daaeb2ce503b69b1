<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result fp64: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result fp64:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: fp64</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result fp32: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result fp32:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: fp32</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result fp16: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result fp16:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: fp16</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result fp16-fp32: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result fp16-fp32:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: fp16-fp32</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int64: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int64:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: int64</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int32: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int32:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: int32</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int24: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int24:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: int24</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int16: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int16:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: int16</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int8: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int8:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: int8</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result int8-dot: #_RESULT_# GIOPS</OutputTemplate>
    <LineHint>Result int8-dot:</LineHint>
    <ResultScale>GIOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: int8-dot</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
