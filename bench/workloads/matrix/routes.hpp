#pragma once

// The vendors' matrix instructions, and where each keeps a matrix's elements.

#include <functional>
#include <string>
#include <vector>

#include "opencl/device.hpp"

namespace odc::matrix {

enum class Type { fp16, bf16, tf32, fp64, int8 };

/// "float4", or "float".
std::string vector_of(std::string_view scalar, unsigned width);

std::size_t bytes_of(Type type);
/// Of a sum: a float, or a double or an int.
std::size_t sum_bytes_of(Type type);

/// An element of A by row and term, of B by column and term, or of the sums by row and column.
struct Place {
    unsigned first;
    unsigned second;
};

/// What each work-item holds of one matrix: `parts` values of an OpenCL C type, with `elements` in all.
struct Fragment {
    std::string part;
    unsigned parts = 1;
    unsigned elements;
    std::function<Place(unsigned lane, unsigned element)> place_of;
};

struct Route {
    std::string name;
    unsigned sharers;  // work-items that hold one matrix together
    unsigned rows;
    unsigned columns;
    unsigned terms;
    Fragment a;
    Fragment b;
    Fragment sums;
    /// OpenCL C that adds a * b to d, `products` times.
    std::string multiply_add;
    unsigned products = 1;
    unsigned chains = 4;
    Defines defines;
    bool needs_hopper = false;  // and takes B from local memory
    bool is_advertised = false;
};

/// What a kernel needs to call a route: MULTIPLY_ADD, SHARERS, and the PART and PARTS of A, B and SUM.
Defines defines_of(const Route& route);

/// For sub-groups of 8 or 16 lanes.
Route intel_route(Type type, unsigned lanes);
/// NVIDIA's and AMD's. No extension tells whether a compiler takes these, so every GPU's gets to try.
std::vector<Route> unadvertised_routes(Type type);

/// Those that are worth a try on the device.
std::vector<Route> routes_for(const Device& device, Type type);

}  // namespace odc::matrix
