#include "core/turn.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <thread>

#include "core/hardware.hpp"
#include "results-parser/record/text.hpp"

namespace odc {
namespace {

int open_for_everyone(const char* path) {
    constexpr int flags = O_RDWR | O_CLOEXEC | O_NOFOLLOW;
    constexpr mode_t everyone = 0666;
    // Linux refuses O_CREAT on another user's file in /tmp, so a file that is there is opened without it.
    const mode_t mask = umask(0);
    const int created = open(path, flags | O_CREAT | O_EXCL, everyone);
    umask(mask);
    return created >= 0 || errno != EEXIST ? created : open(path, flags);
}

/// The file stays empty, and a range of its bytes stands for a device: a block for each vendor, and in that a
/// byte for each PCI bus. A driver that tells no address may mean any of its vendor's cards, and takes the
/// whole block. The CPU has block 0.
flock range_of(const DeviceInfo& device, Turn::Kind kind) {
    constexpr off_t buses = 256;
    const bool is_cpu = device.type == "cpu";
    const std::optional<PciAddress> address = is_cpu ? std::nullopt : parse_pci_address(device.pci_address);
    return {.l_type = static_cast<short>(kind == Turn::Kind::shared ? F_RDLCK : F_WRLCK),
            .l_whence = SEEK_SET,
            .l_start = (is_cpu ? 0 : off_t{device.vendor_id} + 1) * buses + (address ? address->bus : 0),
            .l_len = address ? 1 : buses};
}

}  // namespace

Turn::Turn(const std::vector<DeviceInfo>& devices, Kind kind, const std::function<void()>& while_waiting,
           const char* lock_file)
    : descriptor_(open_for_everyone(lock_file)) {
    const auto lock = [&](const DeviceInfo& device) {
        const flock range = range_of(device, kind);
        return fcntl(descriptor_, F_OFD_SETLK, &range) == 0;
    };
    while (descriptor_ < 0 || !std::ranges::all_of(devices, lock)) {
        if (descriptor_ < 0 || errno != EAGAIN) {
            problem_ = formatted("could not take turns with other runs on the device: {}: {}", lock_file,
                                 std::strerror(errno));
            return;
        }
        // All or none, or two runs might each hold a device that the other waits for.
        const flock whole_file{.l_type = F_UNLCK, .l_whence = SEEK_SET};
        fcntl(descriptor_, F_OFD_SETLK, &whole_file);
        while_waiting();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

Turn::~Turn() {
    close(descriptor_);
}

}  // namespace odc
