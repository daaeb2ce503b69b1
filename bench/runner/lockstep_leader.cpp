#include "runner/lockstep_leader.hpp"

#include <algorithm>

namespace odc {

LockstepLeader::LockstepLeader(std::size_t processes, Answer answer)
    : members_(processes), answer_(std::move(answer)) {}

void LockstepLeader::hear(std::size_t process, Want want) {
    members_[process].want = want;
    go_on();
}

void LockstepLeader::hear_of_end(std::size_t process) {
    members_[process] = {.has_ended = true};
    std::erase(queue_, process);
    go_on();
}

void LockstepLeader::go_on() {
    const auto is_at_work = [](const Member& member) { return !member.want && !member.has_ended; };
    if (std::ranges::any_of(members_, is_at_work)) {
        return;
    }
    std::vector<std::size_t> dismissed = those_with({Want::release});
    if (queue_.empty() && dismissed.empty()) {
        std::vector<std::size_t> next = those_with({Want::race});
        if (next.empty() && !those_with({Want::sample}).empty()) {
            next = those_with({Want::sample, Want::spare});
        }
        // Every second pass mirrors the one before, so that no process is always first.
        if (passes_++ % 2 == 1) {
            std::ranges::reverse(next);
        }
        queue_.assign(next.begin(), next.end());
        dismissed = those_with({Want::spare, Want::finish});
    }
    if (!queue_.empty()) {
        answer(queue_.front(), true);
        queue_.pop_front();
        return;
    }
    for (const std::size_t process : dismissed) {
        answer(process, false);
    }
}

std::vector<std::size_t> LockstepLeader::those_with(std::initializer_list<Want> wants) const {
    std::vector<std::size_t> found;
    for (std::size_t process = 0; process < members_.size(); ++process) {
        if (std::ranges::contains(wants, members_[process].want)) {
            found.push_back(process);
        }
    }
    return found;
}

void LockstepLeader::answer(std::size_t process, bool is_granted) {
    members_[process].want.reset();
    answer_(process, is_granted);
}

}  // namespace odc
