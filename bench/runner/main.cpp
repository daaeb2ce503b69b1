// The odc command. It never loads a driver: the metric binaries beside it do.

#include <csignal>
#include <cstdio>
#include <cstring>
#include <map>
#include <utility>

#include "results-parser/record/text.hpp"
#include "runner/commands.hpp"

namespace odc {

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw Failure(Exit::failed, formatted("can't write to stdout: {}", std::strerror(errno)));
    }
}

namespace {

Exit dispatch(const Arguments& arguments) {
    if (arguments.answer) {
        print(*arguments.answer);
        return Exit::done;
    }
    const std::map<std::string, Exit (*)(const Arguments&)> handlers{
        {"check", check_command},     {"run", run_command},         {"sweep", sweep_command},
        {"compare", compare_command}, {"report", report_command},   {"devices", devices_command},
        {"metrics", metrics_command}, {"history", history_command}, {"bisect", bisect_command}};
    return handlers.at(arguments.command)(arguments);
}

}  // namespace
}  // namespace odc

int main(int argc, char** argv) {
    // A limit on file size then makes a write fail, as a full disk does. Unlike SIG_IGN, no child inherits
    // this.
    std::signal(SIGXFSZ, [](int) {});
    try {
        return static_cast<int>(odc::dispatch(odc::parse_arguments(argc, argv)));
    } catch (const odc::Failure& failure) {
        std::fprintf(stderr, "odc: %s\n", failure.what());
        return std::to_underlying(failure.code());
    } catch (const std::bad_alloc&) {
        std::fputs("odc: out of memory\n", stderr);
        return std::to_underlying(odc::Exit::failed);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "odc: %s\n", error.what());
        return std::to_underlying(odc::Exit::failed);
    }
}
