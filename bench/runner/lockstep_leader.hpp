#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "core/lockstep.hpp"

namespace odc {

/// Decides which of the processes in core/lockstep.hpp goes on. It gives a turn only while all others wait.
class LockstepLeader {
public:
    using Answer = std::function<void(std::size_t process, bool is_granted)>;

    LockstepLeader(std::size_t processes, Answer answer);

    void hear(std::size_t process, Want want);
    void hear_of_end(std::size_t process);

private:
    struct Member {
        std::optional<Want> want;  // nothing while it works
        bool has_ended = false;
    };

    void go_on();
    std::vector<std::size_t> those_with(std::initializer_list<Want> wants) const;
    void answer(std::size_t process, bool is_granted);

    std::vector<Member> members_;
    Answer answer_;
    std::deque<std::size_t> queue_;  // those that are yet to have their turn in this pass
    std::size_t passes_ = 0;
};

}  // namespace odc
