#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results-parser/result_file.hpp"

namespace odc {

/// A whole text as a number, in any locale. Nothing for any other text, or past 1e30 or below 1e-30 in size.
std::optional<double> parse_number(std::string_view text);

/// An entry's trials as numbers.
struct Sample {
    std::vector<double> trials;
    double mean = 0;
    double standard_error = 0;  // 0 from one trial
    int decimals = 0;           // to which the trials were written down
    double last_digit = 0;      // its worth: the trials tell nothing finer
};

/// The entry must be measured.
Sample sample_of(const Entry& entry);

/// Appends a trial, and makes the entry's value the mean as PTS would round it.
void add_trial(Entry& entry, double value);

/// A mean and its standard error, to the digit that PTS's charts print. One trial has no error.
struct Figures {
    std::string mean;
    std::string standard_error;
};

/// The decimals that PTS shows of all values in a row.
int shown_decimals(const Row& row);
Figures figures_of(const Entry& entry, const Sample& sample, int decimals);

}  // namespace odc
