<?php
// Takes OpenBenchmarking.org's place, as PTS's proxy on loopback, and keeps what is uploaded.
if (($_POST['r'] ?? '') != 'upload_test_result') {
    exit(parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH) == '/PTS' ? 'PTS' : '{}');
}
if (isset($_POST['composite_xml_bz'])) {
    $xml = bzdecompress(base64_decode($_POST['composite_xml_bz']));
} elseif (isset($_POST['composite_xml_gz'])) {
    $xml = gzinflate(base64_decode($_POST['composite_xml_gz']));
} else {
    $xml = base64_decode($_POST['composite_xml']);
}
if (sha1($xml) == $_POST['composite_xml_hash']) {
    file_put_contents('uploaded.xml', $xml);
    echo '{"openbenchmarking":{"upload":{"url":"http://127.0.0.1/result/1","id":"1"}}}';
}
