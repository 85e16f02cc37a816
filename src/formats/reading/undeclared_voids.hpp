// Many files put a number such as -9999 where they have no data, and do not say so.
#pragma once

#include "grid/grid.hpp"

#include <limits>
#include <map>
#include <span>
#include <vector>

namespace cratona {

class VoidEvidence {
public:
    /// `metres_per_step` is what a difference of 1 between samples stands for.
    explicit VoidEvidence(double metres_per_step) : metres_per_step_(metres_per_step) {}

    /// In the file's own numbers, with NaN for the voids that it declares.
    void add_row(std::span<const double> samples);

    /// The customary numbers that lie too far from the rest to be ground.
    [[nodiscard]] std::vector<double> certain_numbers() const;
    /// Those that stand apart, but could be ground. Any number is one if the land drops to it as
    /// to a cliff.
    [[nodiscard]] std::vector<double> doubtful_numbers() const;

    /// Of the samples other than such numbers.
    [[nodiscard]] Range rest() const { return zeros_ > 0 ? rest_.united({0, 0}) : rest_; }

private:
    void add_sample(double sample);
    [[nodiscard]] double least_drop() const;
    [[nodiscard]] double gap_to(double number) const;
    [[nodiscard]] bool is_zero_a_rim() const;

    double metres_per_step_;
    std::map<double, std::int64_t> customary_;
    /// Of the samples that are neither those nor 0.
    Range rest_{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
    double lowest_count_ = 0;
    double second_lowest_ = std::numeric_limits<double>::infinity();
    double zeros_ = 0;
    double drops_to_zero_ = 0;
    double sum_of_drops_ = 0;
    double steps_ = 0;
    double sum_of_steps_ = 0;
};

} // namespace cratona
