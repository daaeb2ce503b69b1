<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result matrix-fp16: #_RESULT_# TFLOPS</OutputTemplate>
    <LineHint>Result matrix-fp16:</LineHint>
    <ResultScale>TFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: matrix-fp16</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result matrix-bf16: #_RESULT_# TFLOPS</OutputTemplate>
    <LineHint>Result matrix-bf16:</LineHint>
    <ResultScale>TFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: matrix-bf16</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result matrix-tf32: #_RESULT_# TFLOPS</OutputTemplate>
    <LineHint>Result matrix-tf32:</LineHint>
    <ResultScale>TFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: matrix-tf32</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result matrix-fp64: #_RESULT_# TFLOPS</OutputTemplate>
    <LineHint>Result matrix-fp64:</LineHint>
    <ResultScale>TFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: matrix-fp64</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result matrix-int8: #_RESULT_# TOPS</OutputTemplate>
    <LineHint>Result matrix-int8:</LineHint>
    <ResultScale>TOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: matrix-int8</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result gemm-fp32: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result gemm-fp32:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: gemm-fp32</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result gemm-fp16: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result gemm-fp16:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: gemm-fp16</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
