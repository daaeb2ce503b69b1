#pragma once

#include <string>

namespace odc {

/// Tells on stderr what is going on: on a terminal in one line that changes, elsewhere in a line for each
/// step.
class Progress {
public:
    Progress();
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void begin_step(const std::string& status);
    /// The same step with a newer estimate, which only a terminal shows.
    void update(const std::string& status);
    /// A line that stays.
    void tell(const std::string& line);
    void clear();

private:
    bool is_terminal_;
    std::string shown_;
};

/// "40 s", "3 min".
std::string duration_text(double seconds);

}  // namespace odc
