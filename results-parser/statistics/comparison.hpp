#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"
#include "results-parser/statistics/interval.hpp"
#include "results-parser/statistics/sample.hpp"

namespace odc {

struct Criteria {
    std::size_t baseline = 0;
    double threshold_percent = default_threshold_percent;
};

struct Cell {
    const Entry* entry = nullptr;
    Sample sample;  // without trials unless measured
    std::optional<Change> change;
    Figures shown;  // empty unless measured

    bool is_measured() const { return entry->outcome == Outcome::measured; }
    Verdict verdict() const { return change ? change->verdict : Verdict::none; }
};

struct ComparedRow {
    const Row* row = nullptr;
    std::string name;  // "fp32"; no two rows have the same
    std::vector<Cell> cells;

    const Descriptor& metric() const { return row->metric; }
};

/// Geometric means over the rows that all columns have, as multiples of the baseline: above 1 is better.
struct Score {
    std::string family;  // empty for all families together
    std::size_t rows = 0;
    std::vector<double> columns;
};

/// It points into the file that it was made from.
struct Comparison {
    const ResultFile* file = nullptr;
    Criteria criteria;
    std::size_t comparisons = 0;     // the cells that have an interval
    std::vector<PooledNoise> noise;  // of each column against the baseline
    std::string title;               // the user's, if any
    std::vector<ComparedRow> rows;   // those of a family together
    std::vector<Score> scores;       // the overall one last; none for a single column

    const std::string& label(std::size_t column) const { return file->columns[column].label; }
    /// All columns but the baseline.
    std::vector<std::size_t> challengers() const;
};

/// In the order of a report, and without cells.
std::vector<ComparedRow> named_rows(const ResultFile& file);

Comparison compare(const ResultFile& file, const Criteria& criteria);
Comparison compare(ResultFile&& file, const Criteria& criteria) = delete;

/// Leaves out the other rows. The verdicts stay those of the whole file, so that choosing rows can't make
/// one.
void keep_rows(Comparison& comparison, const std::function<bool(const ComparedRow&)>& is_wanted);

/// A row's cells as they are now, judged with the noise that an earlier comparison of the file found.
std::vector<Cell> compare_again(const Row& row, const Comparison& earlier);

/// The rows in which the column has a change, the largest first.
std::vector<const ComparedRow*> by_size_of_change(const Comparison& comparison, std::size_t column);

/// Whether the two took turns in one `odc run`.
bool were_interleaved(const Column& first, const Column& second);

/// The logarithm of how many times better than the baseline a change makes a figure; negative where it is
/// worse.
double gain(const Descriptor& metric, double log_ratio);

}  // namespace odc
