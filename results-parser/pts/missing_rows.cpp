#include "results-parser/pts/missing_rows.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "results-parser/pts/footnote.hpp"
#include "results-parser/pts/identity.hpp"
#include "results-parser/record/facts.hpp"

namespace odc {
namespace {

bool has_none(const Row& row, Outcome outcome) {
    return std::ranges::none_of(row.entries, [=](const Entry& entry) { return entry.outcome == outcome; });
}

void erase_empty_rows(ResultFile& file) {
    std::erase_if(file.rows, [](const Row& row) {
        return std::ranges::all_of(row.entries,
                                   [](const Entry& entry) { return entry.outcome == Outcome::absent; });
    });
}

/// Applies the footnotes of one column.
class ColumnRepair {
public:
    ColumnRepair(ResultFile& file, std::size_t column, std::span<const Descriptor> known)
        : file_(file), column_(column), known_(known), entries_(entries_in(file)) {
        for (std::size_t row = 0; row < file.rows.size(); ++row) {
            rows_.try_emplace(line_up_key(file.rows[row]), row);
        }
    }

    void run() {
        // All of a family's rows carry the same footnote. Rows that are added here come after the file's own.
        std::vector<std::pair<RowIdentity, std::string>> footnotes;
        for (std::size_t index = 0, count = file_.rows.size(); index < count; ++index) {
            const RowIdentity identity = file_.rows[index].identity;
            if (!is_our_profile(identity.profile)) {
                continue;
            }
            std::string text = std::exchange(file_.rows[index].entries[column_].notes, "");
            const Entry entry = file_.rows[index].entries[column_];
            // Where nothing gave a result, PTS saves one failed row, and quotes the footnote in its error.
            for (const std::string_view quote : {"E: error: ", "E: fatal error: "}) {
                if (const std::size_t start = entry.cause.find(quote); start != std::string::npos) {
                    text = entry.cause.substr(start + quote.size());
                }
            }
            if (entry.outcome == Outcome::failed && !file_.rows[index].metric.is_ours) {
                fail_family(index, parse_footnote(text));
            }
            if (footnotes.empty() || footnotes.back().second != text ||
                footnotes.back().first.profile != identity.profile) {
                footnotes.emplace_back(identity, text);
            }
        }
        for (const auto& [identity, text] : footnotes) {
            apply(parse_footnote(text), identity);
        }
    }

private:
    /// The quote may have been cut, or be missing. The metrics that it does not name have failed too.
    void fail_family(std::size_t index, const Footnote& quoted) {
        std::set<std::string> named;
        for (const Footnote::Remark& remark : quoted.remarks) {
            for (const Footnote::Metric& metric : remark.metrics) {
                named.insert(metric.id);
            }
        }
        const Row family = file_.rows[index];
        for (const Descriptor& metric : known_) {
            if (metric.family == family.identity.title && named.insert(metric.id).second) {
                withdraw(entry_of({metric.id}, family.identity), Outcome::failed,
                         family.entries[column_].cause);
            }
        }
        if (!named.empty()) {
            file_.rows[index].entries[column_] = {};
        }
    }

    void apply(const Footnote& footnote, const RowIdentity& sibling) {
        Column& column = file_.columns[column_];
        if (!footnote.device.empty() &&
            column.details.try_emplace(detail_key::device, footnote.device).second) {
            append_once(column.hardware, to_components({{"OpenCL Device", footnote.device}}), ", ");
            append_once(column.software, to_components({{"OpenCL Driver", footnote.driver}}), ", ");
        }
        for (const Footnote::Remark& remark : footnote.remarks) {
            for (const Footnote::Metric& metric : remark.metrics) {
                Entry& entry = entry_of(metric, sibling);
                if (remark.outcome == Outcome::measured) {
                    add_note(entry, remark.text);
                } else if (entry.outcome != Outcome::wrong) {
                    withdraw(entry, remark.outcome, remark.text);
                }
            }
            if (remark.metrics.empty()) {
                append_once(column.notes, remark.text);
            }
        }
    }

    /// The entry that `metric` has in the same run of a profile as `sibling`.
    Entry& entry_of(const Footnote::Metric& metric, RowIdentity identity) {
        identity.description = description_of({.id = metric.id, .version = metric.version});
        identity.scale.clear();
        Row row{descriptor_of(identity, Direction::unknown, known_), identity};
        row.identity.scale = row.metric.unit;
        const auto place = rows_.try_emplace(line_up_key(row), file_.rows.size());
        if (place.second) {
            require_manageable(file_.rows.size() + 1, file_.columns.size(), entries_);
            row.entries.resize(file_.columns.size());
            file_.rows.push_back(std::move(row));
        }
        return file_.rows[place.first->second].entries[column_];
    }

    ResultFile& file_;
    std::size_t column_;
    std::span<const Descriptor> known_;
    std::size_t entries_;
    std::unordered_map<std::string, std::size_t> rows_;
};

}  // namespace

void apply_footnotes(ResultFile& file, std::span<const Descriptor> known) {
    for (std::size_t column = 0; column < file.columns.size(); ++column) {
        const auto is_ours = [column](const Row& row) {
            return row.entries[column].outcome != Outcome::absent && is_our_profile(row.identity.profile);
        };
        if (!file.columns[column].details.contains(detail_key::run) &&
            std::ranges::any_of(file.rows, is_ours)) {
            ColumnRepair(file, column, known).run();
        }
    }
    erase_empty_rows(file);
}

void spread_early_failures(ResultFile& file) {
    const auto run_of = [](const Row& row) {
        return joined({row.metric.id, row.metric.version, row.identity.arguments}, "\n");
    };
    std::unordered_map<std::string, Row*> early_failures;
    for (Row& row : file.rows) {
        if (!row.metric.is_ours && has_none(row, Outcome::measured) && !has_none(row, Outcome::failed)) {
            early_failures.try_emplace(run_of(row), &row);
        }
    }
    std::vector<Entry*> moved;
    for (Row& row : file.rows) {
        const auto found = row.metric.is_ours ? early_failures.end() : early_failures.find(run_of(row));
        if (found == early_failures.end() ||
            !row.identity.description.starts_with(found->second->identity.description)) {
            continue;
        }
        for (std::size_t column = 0; column < row.entries.size(); ++column) {
            Entry& failure = found->second->entries[column];
            if (row.entries[column].outcome == Outcome::absent && failure.outcome == Outcome::failed) {
                row.entries[column] = failure;
                moved.push_back(&failure);
            }
        }
    }
    for (Entry* const failure : moved) {
        *failure = {};
    }
    erase_empty_rows(file);
}

}  // namespace odc
