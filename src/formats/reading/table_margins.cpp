#include "formats/reading/table_margins.hpp"

#include "base/translation.hpp"

namespace cratona {
namespace {

/// The step by which the numbers rise or fall evenly, from the second on. 0 if they do not.
double even_step(const double* first, std::size_t count, std::size_t stride) {
    constexpr double most_rounding = 0.02; // In steps.
    if (count < 4) return 0;
    const double step =
        (first[(count - 1) * stride] - first[stride]) / static_cast<double>(count - 2);
    for (std::size_t i = 2; i < count; ++i) {
        if (!(std::abs(first[i * stride] - first[(i - 1) * stride] - step) <=
              most_rounding * std::abs(step)))
            return 0;
    }
    return step;
}

} // namespace

Samples grid_within_margins(const InputFile& input, const std::vector<double>& cells,
                            std::size_t columns, const ReadOptions& options) {
    const std::size_t rows = cells.size() / columns;
    checked_size(input, static_cast<std::int64_t>(columns), static_cast<std::int64_t>(rows),
                 options);
    // On a ramp, the next row or column is as even as the first.
    const double across =
        even_step(&cells[columns], columns, 1) == 0 ? even_step(cells.data(), columns, 1) : 0;
    const double down =
        even_step(&cells[1], rows, columns) == 0 ? even_step(cells.data(), rows, columns) : 0;
    const std::size_t top = across != 0 ? 1 : 0;
    const std::size_t left = down != 0 ? 1 : 0;
    std::vector<float> heights;
    for (std::size_t i = top * columns; i < cells.size(); ++i) {
        if (i % columns >= left) heights.push_back(height_or_void(cells[i]));
    }
    Samples samples = samples_in_memory(
        top + left > 0 ? say("Table of heights, without the numbers in its margin")
                       : say("Table of heights"),
        {static_cast<int>(columns - left), static_cast<int>(rows - top)}, std::move(heights));
    if (top + left == 2 && (across != 1 || down != 1))
        samples.declared.transform = {cells[1] - across / 2,     across, 0,
                                      cells[columns] - down / 2, 0,      down};
    return samples;
}

} // namespace cratona
