#include "formats/reading/undeclared_voids.hpp"

#include "formats/reading/samples.hpp"

#include <utility>

namespace cratona {
namespace {

constexpr std::array customary_voids{-999.0,   -999.9,    -9999.0, -9999.9, -32767.0, -32768.0,
                                     -99999.0, -999999.0, 9999.0,  32767.0, 65535.0,  99999.0};

/// The gap between such a number and the rest, as shares of the number and of the rest's span.
constexpr double least_gap_by_number = 0.1;
constexpr double least_gap_by_span = 0.125;
constexpr double least_doubtful_gap_by_span = 0.02;

constexpr double least_zeros = 8;
constexpr double least_drop_in_metres = 20;
constexpr double least_drop_in_steps = 8;

} // namespace

void VoidEvidence::add_sample(double sample) {
    if (sample == 0) {
        ++zeros_;
        return;
    }
    if (sample != rest_.low) second_lowest_ = std::min(second_lowest_, std::max(sample, rest_.low));
    if (sample <= rest_.low) lowest_count_ = sample == rest_.low ? lowest_count_ + 1 : 1;
    rest_ = rest_.united({sample, sample});
}

void VoidEvidence::add_row(std::span<const double> samples) {
    double before = no_sample;
    for (double sample : samples) {
        if (sample <= -999 || sample >= 9999) {
            const auto* number = std::ranges::find_if(
                customary_voids, [&](double each) { return is_same_sample(sample, each); });
            if (number != customary_voids.end()) ++customary_[*number];
            if (number != customary_voids.end() || std::abs(sample) >= largest_height)
                sample = no_sample;
        }
        const double last = std::exchange(before, sample);
        if (std::isnan(sample)) continue;
        add_sample(sample);
        if (std::isnan(last) || (last == 0 && sample == 0)) continue;
        const bool is_a_drop = last == 0 || sample == 0;
        (is_a_drop ? drops_to_zero_ : steps_) += 1;
        (is_a_drop ? sum_of_drops_ : sum_of_steps_) += std::abs(sample - last);
    }
}

double VoidEvidence::gap_to(double number) const {
    const Range others = number != 0 ? rest() : rest_;
    return others.span() < 0 ? 0 : std::max(others.low - number, number - others.high);
}

std::vector<double> VoidEvidence::certain_numbers() const {
    std::vector<double> numbers;
    for (const auto& found : customary_) {
        if (gap_to(found.first) >
            std::max(least_gap_by_number * std::abs(found.first), least_gap_by_span * rest_.span()))
            numbers.push_back(found.first);
    }
    return numbers;
}

double VoidEvidence::least_drop() const {
    return std::max(least_drop_in_metres / std::abs(metres_per_step_),
                    least_drop_in_steps * sum_of_steps_ / std::max(1.0, steps_));
}

bool VoidEvidence::is_zero_a_rim() const {
    const double least = least_drop();
    // Whole rows of zeros show no drop within a row, but they do leave a gap.
    return zeros_ >= least_zeros && sum_of_steps_ > 0 &&
           (sum_of_drops_ > least * drops_to_zero_ || gap_to(0) > least);
}

std::vector<double> VoidEvidence::doubtful_numbers() const {
    const std::vector<double> certain = certain_numbers();
    std::vector<double> numbers;
    for (const auto& [number, count] : customary_) {
        if (count > 1 &&
            gap_to(number) > std::max(0.0, least_doubtful_gap_by_span * rest_.span()) &&
            std::ranges::count(certain, number) == 0)
            numbers.push_back(number);
    }
    if (is_zero_a_rim()) numbers.push_back(0);
    const double above = zeros_ > 0 ? std::min(second_lowest_, 0.0) : second_lowest_;
    if (rest_.low < 0 && lowest_count_ > 1 && above < rest_.high &&
        above - rest_.low > std::max(least_drop_in_metres / std::abs(metres_per_step_),
                                     least_gap_by_span * (rest_.high - above)))
        numbers.push_back(rest_.low);
    return numbers;
}

} // namespace cratona
