<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result fft-sp: #_RESULT_# GFLOPS</OutputTemplate>
    <LineHint>Result fft-sp:</LineHint>
    <ResultScale>GFLOPS</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: fft-sp</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result md5: #_RESULT_# GHash/s</OutputTemplate>
    <LineHint>Result md5:</LineHint>
    <ResultScale>GHash/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: md5</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result bignum: #_RESULT_# Mmul/s</OutputTemplate>
    <LineHint>Result bignum:</LineHint>
    <ResultScale>Mmul/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: bignum</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
