#include "core/lockstep.hpp"

#include <unistd.h>

#include "core/system_files.hpp"
#include "results-parser/record/number.hpp"
#include "results-parser/record/text.hpp"

namespace odc {

std::optional<Lockstep> Lockstep::from_environment() {
    const std::optional<Number> descriptor = parse_number(environment(variable));
    return descriptor ? std::optional(Lockstep(static_cast<int>(descriptor->value))) : std::nullopt;
}

bool Lockstep::ask(Want want) {
    // When a shell exits, Linux hangs up on each of its process groups that has a stopped member.
    setpgid(0, 0);
    channel_.send(formatted("{}{}", static_cast<char>(want), getpid()));
    return channel_.receive() == granted;
}

}  // namespace odc
