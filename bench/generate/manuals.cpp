#include "core/catalogue.hpp"
#include "generate/generate.hpp"
#include "results-parser/record/text.hpp"

namespace odc::generate {
namespace {

std::string with_backslash_before(std::string_view special, std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (special.contains(character)) {
            escaped += '\\';
        }
        escaped += character;
    }
    return escaped;
}

std::string markdown(std::string_view text) {
    return with_backslash_before("\\|*<", text);
}

std::string roff(std::string_view text) {
    return with_backslash_before("\\-", text);
}

std::string_view direction(const Metric& metric) {
    return metric.more_is_better() ? "more" : "less";
}

std::string markdown_tables() {
    std::string text;
    for (const Family& family : families()) {
        text += formatted("\n## {}\n\n{}\n\n", family.id, markdown(family.summary));
        text +=
            "| Metric | Version | Unit | Better | What it measures | Counterpart "
            "|\n|---|--:|---|---|---|---|\n";
        for (const Metric* metric : metrics_of(family)) {
            text += formatted("| `{}` | {} | {} | {} | {} | {} |\n", metric->id, metric->version,
                              metric->unit.symbol, direction(*metric), markdown(metric->definition),
                              markdown(metric->counterpart));
        }
    }
    return text + "\n";
}

std::string manual_list() {
    std::string text;
    for (const Family& family : families()) {
        text += formatted(".SS {}\n{}\n", family.id, roff(family.summary));
        for (const Metric* metric : metrics_of(family)) {
            text += formatted(".TP\n\\fB{}\\fR ({}, {} is better)\n{}\n", roff(metric->id),
                              metric->unit.symbol, direction(*metric), roff(metric->definition));
        }
    }
    return text;
}

std::string shell_arrays() {
    std::vector<std::string> family_ids;
    std::string metric_lines;
    for (const Family& family : families()) {
        family_ids.emplace_back(family.id);
        metric_lines += "   ";
        for (const Metric* metric : metrics_of(family)) {
            metric_lines += formatted(" {}", metric->id);
        }
        metric_lines += '\n';
    }
    return formatted("_odc_families=({})\n_odc_metrics=(\n{})\n", joined(family_ids, " "), metric_lines);
}

}  // namespace

Texts manual_sections() {
    return {{"docs/metrics.md", markdown_tables()},
            {"bench/package/odc.1", manual_list()},
            {"bench/package/odc.bash", shell_arrays()}};
}

}  // namespace odc::generate
