<?xml version="1.0"?>
<PhoronixTestSuite>
  <ResultsParser>
    <OutputTemplate>Result bus-download: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result bus-download:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: bus-download</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result write-buffer: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result write-buffer:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: write-buffer</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result read-buffer: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result read-buffer:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: read-buffer</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result bus-readback: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result bus-readback:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: bus-readback</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result triad: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result triad:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: triad</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result read-unaligned: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result read-unaligned:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: read-unaligned</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result read-cold: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result read-cold:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: read-cold</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result map-read: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result map-read:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: map-read</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
  <ResultsParser>
    <OutputTemplate>Result image-readback: #_RESULT_# GB/s</OutputTemplate>
    <LineHint>Result image-readback:</LineHint>
    <ResultScale>GB/s</ResultScale>
    <ResultProportion>HIB</ResultProportion>
    <ArgumentsDescription>Metric: image-readback</ArgumentsDescription>
    <DeleteOutputAfter>== Messages</DeleteOutputAfter>
  </ResultsParser>
</PhoronixTestSuite>
