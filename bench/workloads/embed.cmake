# Writes the OpenCL C file KERNEL, after the prelude that all kernels share, as a C++ constant in HEADER.
file(READ common/prelude.cl prelude)
file(READ "${KERNEL}" source)
cmake_path(GET KERNEL FILENAME name)
string(MAKE_C_IDENTIFIER "${name}" constant)
file(WRITE "${HEADER}" "#pragma once\n#include <string_view>\nnamespace odc {\n"
    "inline constexpr std::string_view ${constant} = R\"opencl("
    "#line 1 \"prelude.cl\"\n${prelude}#line 1 \"${name}\"\n${source})opencl\";\n}\n")
