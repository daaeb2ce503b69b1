#pragma once

// The vendors' matrix instructions, and where each keeps a matrix's elements.

#include <functional>
#include <string>
#include <vector>

#include "opencl/device.hpp"

namespace odc::matrix {

enum class Type { fp16, bf16, tf32, fp64, int8 };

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
    bool needs_hopper = false;
    bool is_advertised = false;
};

/// Those that are worth a try on the device.
std::vector<Route> routes_for(const Device& device, Type type);

}  // namespace odc::matrix
