#pragma once

#include <cstddef>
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
    Verdict verdict = Verdict::none;
    Figures shown;  // empty unless measured

    bool is_measured() const { return entry->outcome == Outcome::measured; }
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
    std::size_t comparisons = 0;    // the cells that have an interval
    std::vector<ComparedRow> rows;  // those of a family together
    std::vector<Score> scores;      // the overall one last; none for a single column

    const std::string& label(std::size_t column) const { return file->columns[column].label; }
    /// All columns but the baseline.
    std::vector<std::size_t> challengers() const;
};

Comparison compare(const ResultFile& file, const Criteria& criteria);
Comparison compare(ResultFile&& file, const Criteria& criteria) = delete;

/// What the verdict on one row takes from all rows together.
struct PooledNoise {
    std::size_t comparisons = 0;  // the cells that have an interval
    /// Of each column against the baseline; 0 where there are too few rows to tell.
    std::vector<double> typical_spread;
};

PooledNoise pooled_noise_of(const ResultFile& file, std::size_t baseline);
/// One row's changes and verdicts.
std::vector<Cell> compare_row(const ResultFile& file, const Row& row, const Criteria& criteria,
                              const PooledNoise& pooled);

/// Whether the two took turns in one `odc run`.
bool were_interleaved(const Column& first, const Column& second);

/// The logarithm of how many times better than the baseline a cell is; negative where it is worse.
double gain(const ComparedRow& row, const Change& change);

}  // namespace odc
