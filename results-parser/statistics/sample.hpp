#pragma once

#include <string>
#include <vector>

#include "results-parser/record/result_file.hpp"

namespace odc {

/// An entry's trials as numbers.
struct Sample {
    std::vector<double> trials;
    /// The trials, with any below the metric's negligible figure raised to that.
    std::vector<double> judged;
    double mean = 0;
    double standard_error = 0;  // 0 from one trial
    double last_digit = 0;      // the worth of the trials' last decimal
    /// The few trials, if any, that are far worse than the rest, in rising order of their index.
    std::vector<std::size_t> disturbed;
};

/// The entry must be measured.
Sample sample_of(const Entry& entry, const Descriptor& metric);

/// Whether two figures differ by as much as it takes to call a trial disturbed.
bool are_far_apart(double first, double second);
/// `trials` less those at `indices`.
std::vector<double> without(const std::vector<double>& trials, const std::vector<std::size_t>& indices);

/// A mean and its standard error, to the digit that PTS's charts print. One trial has no error.
struct Figures {
    std::string mean;
    std::string standard_error;
};

/// The decimals that PTS shows of all values in a row.
int shown_decimals(const Row& row);
Figures figures_of(const Entry& entry, const Sample& sample, int decimals);

}  // namespace odc
