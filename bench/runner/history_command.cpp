#include "results-parser/render/history.hpp"
#include "runner/commands.hpp"
#include "runner/result_files.hpp"

namespace odc {

Exit history_command(const Arguments& arguments) {
    const auto format = format_named<std::string (*)(const History&)>(
        arguments.format, {{"text", to_text}, {"markdown", to_markdown}, {"json", to_json}});
    require_apart(arguments.operands, arguments.out);
    const ResultFile file = load_all(arguments.operands);
    const History history = history_of(file, arguments.threshold);
    if (!arguments.out.empty()) {
        write_output(arguments.out, to_html(history, storable(arguments.title)));
    }
    print(format(history));
    if (arguments.fail_on_regression) {
        require_no_regression(history);
    }
    return Exit::done;
}

}  // namespace odc
