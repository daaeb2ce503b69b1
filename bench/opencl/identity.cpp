#include "opencl/identity.hpp"

#include <array>
#include <optional>

#include "core/hardware.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

// The OpenCL 1.2 headers lack some of these.
constexpr cl_device_info uuid_khr = 0x106A;
constexpr cl_device_info pci_bus_info_khr = 0x410F;
constexpr cl_device_info topology_amd = 0x4037;
constexpr cl_device_info board_name_amd = 0x4038;
constexpr cl_device_info pci_bus_id_nv = 0x4008;
constexpr cl_device_info pci_slot_id_nv = 0x4009;
constexpr cl_device_info pci_domain_id_nv = 0x400A;

/// Asked whatever the list of extensions says: a driver that does not know a query just refuses it.
template <typename Answer>
std::optional<Answer> ask(const cl::Device& device, cl_device_info query) {
    Answer answer{};
    const cl_int status = clGetDeviceInfo(device(), query, sizeof answer, &answer, nullptr);
    return status == CL_SUCCESS ? std::optional(answer) : std::nullopt;
}

PciAddress khronos_address(const cl::Device& device) {
    const auto info = ask<std::array<cl_uint, 4>>(device, pci_bus_info_khr);
    return info ? PciAddress{(*info)[0], (*info)[1], (*info)[2], (*info)[3]} : PciAddress{};
}

PciAddress amd_address(const cl::Device& device) {
    struct Topology {
        cl_uint type;
        std::array<cl_uchar, 17> unused;
        cl_uchar bus, device, function;
    };
    constexpr cl_uint pci_express = 1;
    const auto topology = ask<Topology>(device, topology_amd);
    return topology && topology->type == pci_express
               ? PciAddress{std::nullopt, topology->bus, topology->device, topology->function}
               : PciAddress{};
}

PciAddress nvidia_address(const cl::Device& device) {
    const cl_uint slot = ask<cl_uint>(device, pci_slot_id_nv).value_or(0);
    // NVIDIA's driver packs the device and the function into the slot. PoCL gives the device alone.
    const bool is_packed =
        cl::Platform(device.getInfo<CL_DEVICE_PLATFORM>()).getInfo<CL_PLATFORM_NAME>().starts_with("NVIDIA");
    return {ask<cl_uint>(device, pci_domain_id_nv), ask<cl_uint>(device, pci_bus_id_nv).value_or(0) & 0xFFU,
            is_packed ? slot >> 3U : slot, is_packed ? slot & 7U : 0};
}

}  // namespace

std::string pci_address(const cl::Device& device) {
    for (const auto query : {khronos_address, amd_address, nvidia_address}) {
        if (std::string address = query(device).text(); !address.empty()) {
            return address;
        }
    }
    return "";
}

std::string board_name(const cl::Device& device) {
    auto name = ask<std::array<char, 256>>(device, board_name_amd).value_or(std::array<char, 256>{});
    name.back() = '\0';
    return one_line(name.data());
}

std::string uuid(const cl::Device& device) {
    using Bytes = std::array<char, 16>;
    const Bytes bytes = ask<Bytes>(device, uuid_khr).value_or(Bytes{});
    return bytes == Bytes{} ? "" : hexadecimal({bytes.data(), bytes.size()});
}

}  // namespace odc
