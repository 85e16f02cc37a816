#include "grid/probe.hpp"

#include "base/portable_math.hpp"

#include <cstring>
#include <limits>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/probe.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cratona::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, simd_block>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;

HWY_INLINE Floats all(float value) {
    return hn::Set(FloatTag(), value);
}

/// atan on [-1, 1], to 2e-8 before rounding (Abramowitz and Stegun 4.4.49).
HWY_INLINE Floats arctangent(Floats tangent) {
    const Floats squared = tangent * tangent;
    Floats sum = all(0.0028662257F);
    for (const float coefficient : {-0.0161657367F, 0.0429096138F, -0.0752896400F, 0.1065626393F,
                                    -0.1420889944F, 0.1999355085F, -0.3333314528F, 1.0F}) {
        sum = sum * squared + all(coefficient);
    }
    return sum * tangent;
}

} // namespace

/// `face_point_of` and `cell_at_tangent`, on vectors.
void locate_on_cube(int face_size, const Points& directions, Taps& taps) {
    const FloatTag tag;
    const IntTag int_tag;
    const Floats cells_per_radian = all(static_cast<float>(face_size / (pi / 2)));
    const Floats middle = all(static_cast<float>(face_size + 1) / 2);
    const auto stride = hn::Set(int_tag, face_size + 2);
    for (int i = 0; i < directions.count; i += static_cast<int>(hn::Lanes(tag))) {
        const Floats x = hn::LoadU(tag, &directions.x[i]);
        const Floats y = hn::LoadU(tag, &directions.y[i]);
        const Floats z = hn::LoadU(tag, &directions.z[i]);
        const Floats depth = hn::Max(hn::Max(hn::Abs(x), hn::Abs(y)), hn::Abs(z));
        const auto by_axis = [&](Floats on_x, Floats on_y, Floats on_z) HWY_ATTR {
            return hn::IfThenElse(hn::Abs(x) == depth, on_x,
                                  hn::IfThenElse(hn::Abs(y) == depth, on_y, on_z));
        };
        const auto outside = depth == all(0);
        const Floats major = hn::IfThenElse(outside, all(1), by_axis(x, y, z));
        const Floats length = hn::Abs(major);
        const Floats s = by_axis(hn::Neg(z), x, x) / by_axis(major, length, major);
        const Floats t = by_axis(hn::Neg(y), z, hn::Neg(y)) / by_axis(length, major, length);
        const Floats face =
            by_axis(all(0), all(2), all(4)) + hn::IfThenElseZero(major < all(0), all(1));

        // Counted from the ghost cell, so never negative.
        const Floats column = arctangent(s) * cells_per_radian + middle;
        const Floats row = arctangent(t) * cells_per_radian + middle;
        const auto left = hn::ConvertTo(int_tag, column);
        const auto top = hn::ConvertTo(int_tag, row);
        const auto index = (hn::ConvertTo(int_tag, face) * stride + top) * stride + left;
        hn::StoreU(hn::IfThenElse(hn::RebindMask(int_tag, outside), hn::Set(int_tag, -1), index),
                   int_tag, &taps.index[i]);
        hn::StoreU(column - hn::ConvertTo(tag, left), tag, &taps.right[i]);
        hn::StoreU(row - hn::ConvertTo(tag, top), tag, &taps.down[i]);
    }
}

} // namespace cratona::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cratona {

HWY_EXPORT(locate_on_cube);

namespace {

/// Finds places along one axis of flat land.
class PlaneAxis {
public:
    PlaneAxis(double cell, int count, bool wrap)
        : per_metre_(static_cast<float>(1 / cell)),
          last_(static_cast<float>(count - 1)),
          period_(wrap ? last_ : 0) {}

    /// In cells from the first sample.
    [[nodiscard]] float operator()(float metres) const {
        // Kept within what an int holds.
        const float cell = std::min(std::max(metres * per_metre_ + last_ / 2, -1e9F), 1e9F);
        const float rest = cell - period_ * static_cast<float>(static_cast<int>(cell / last_));
        return std::min(std::max(rest < 0 ? rest + period_ : rest, 0.0F), last_);
    }

private:
    float per_metre_;
    float last_;
    float period_;
};

using Patch = std::array<std::array<float, 4>, 4>;

/// The values around a tap. Those beyond the ghosts continue the three before them.
Patch patch_at_edge(const Field& field, int index) {
    const auto stride = static_cast<int>(field.stride());
    const int column = index % stride;
    const int row = index / stride % (field.grid().height + 2);
    const float* corner = field.data() + index;
    const int left = column == 0 ? 1 : 0;
    const int right = column == field.grid().width ? 3 : 4;
    const int top = row == 0 ? 1 : 0;
    const int bottom = row == field.grid().height ? 3 : 4;
    Patch patch;
    const auto continued = [](float a, float b, float c) { return 3 * (a - b) + c; };
    for (int y = top; y < bottom; ++y) {
        auto& line = patch[y];
        for (int x = left; x < right; ++x) line[x] = corner[(y - 1) * stride + x - 1];
        if (left == 1) line[0] = continued(line[1], line[2], line[3]);
        if (right == 3) line[3] = continued(line[2], line[1], line[0]);
    }
    for (int x = 0; x < 4; ++x) {
        if (top == 1) patch[0][x] = continued(patch[1][x], patch[2][x], patch[3][x]);
        if (bottom == 3) patch[3][x] = continued(patch[2][x], patch[1][x], patch[0][x]);
    }
    return patch;
}

void locate_on_plane(const Grid& grid, const Points& places, Taps& taps) {
    const PlaneAxis across(grid.cell_x, grid.width, grid.wrap);
    const PlaneAxis down(grid.cell_y, grid.height, grid.wrap);
    const int stride = grid.width + 2;
    const int count = places.count;
    for (int i = 0; i < count; ++i) {
        const float column = across(places.x[i]);
        const float row = down(places.y[i]);
        const auto left = static_cast<int>(column);
        const auto top = static_cast<int>(row);
        taps.index[i] = (top + 1) * stride + left + 1;
        taps.right[i] = column - static_cast<float>(left);
        taps.down[i] = row - static_cast<float>(top);
    }
}

/// Between flat grids, all of a column's taps are alike and so are a row's. So each row of the
/// field is interpolated across only once, with the bits that a probe would give.
class PlaneRegridder {
public:
    PlaneRegridder(const Field& field, const Grid& grid, Sampling sampling)
        : field_(field), is_smooth_(sampling == Sampling::smooth), points_(grid) {
        const PlaneAxis across(field.grid().cell_x, field.grid().width, field.grid().wrap);
        Points run;
        for (int column = 0; column < grid.width; column += batch_size) {
            points_.fill(0, column, run);
            for (int i = 0; i < run.count; ++i) {
                lefts_.push_back(static_cast<int>(across(run.x[i])));
                rights_.push_back(across(run.x[i]) - static_cast<float>(lefts_.back()));
            }
        }
    }

    void write(Band band, Field& result) const {
        const Grid& from = field_.grid();
        const PlaneAxis down(from.cell_y, from.height, from.wrap);
        const std::size_t width = lefts_.size();
        // The four rows that were needed last, each in the slot of its number.
        std::vector<float> lines(4 * width);
        std::array held{-2, -2, -2, -2};
        const auto line = [&](int y) {
            const int slot = y & 3;
            if (std::exchange(held[slot], y) != y)
                interpolate(std::min(y, from.height), &lines[slot * width]);
            return &lines[slot * width];
        };
        Points one;
        for (int row = band.begin; row < band.end; ++row) {
            points_.fill({.right = 1}, row, 0, one);
            const auto top = static_cast<int>(down(one.y[0]));
            const float share = down(one.y[0]) - static_cast<float>(top);
            const float* upper = line(top);
            const float* lower = line(top + 1);
            float* to = result.row(row).data();
            if (is_smooth_) {
                run_wide([=, above = line(top - 1), below = line(top + 2)] {
                    for (std::size_t x = 0; x < width; ++x)
                        to[x] = cubic(above[x], upper[x], lower[x], below[x], share);
                });
            } else {
                for (std::size_t x = 0; x < width; ++x) to[x] = lerp(upper[x], lower[x], share);
            }
        }
    }

private:
    void interpolate(int y, float* line) const {
        const float* from = &field_.at(0, 0, y);
        const int ghost = field_.grid().width;
        const auto count = static_cast<int>(lefts_.size());
        // As in `Probe::read`, fetching comes first.
        std::array<std::array<float, 4>, batch_size> near;
        for (int first = 0; first < count; first += batch_size) {
            const int length = std::min(batch_size, count - first);
            const int* lefts = &lefts_[first];
            for (int i = 0; i < length; ++i) {
                if (lefts[i] + 2 <= ghost) [[likely]] {
                    std::memcpy(&near[i], from + lefts[i] - 1, sizeof near[i]);
                } else {
                    near[i] = {from[ghost - 2], from[ghost - 1], from[ghost], from[ghost]};
                }
            }
            run_wide([&near, length, is_smooth = is_smooth_, to = line + first,
                      rights = &rights_[first]] {
                for (int i = 0; i < length; ++i) {
                    to[i] = is_smooth
                                ? cubic(near[i][0], near[i][1], near[i][2], near[i][3], rights[i])
                                : lerp(near[i][1], near[i][2], rights[i]);
                }
            });
        }
    }

    const Field& field_;
    bool is_smooth_;
    GridPoints points_;
    std::vector<int> lefts_;
    std::vector<float> rights_;
};

} // namespace

Probe::Probe(const Grid& grid, const Points& places) : count_(places.count), places_(&places) {
    if (grid.is_planet()) {
        HWY_DYNAMIC_DISPATCH(locate_on_cube)(grid.width, places, taps_);
    } else {
        locate_on_plane(grid, places, taps_);
    }
}

float value_at(const Field& field, const Direction& place) {
    // Reused, since clearing a batch takes longer than reading one value.
    thread_local Points one{.count = 1};
    one.put(0, place);
    Batch values;
    Probe(field.grid(), one).read(field, values);
    return values[0];
}

template <class T>
void Probe::read(const BasicField<T>& field, Batch& values) const {
    if (row_ >= 0) {
        std::copy_n(&field.row(row_)[column_], count_, values.begin());
        return;
    }
    const T* first = &field.at(0, -1, -1);
    const std::ptrdiff_t stride = field.stride();
    // Fetching first, with no arithmetic in the way, leaves a second loop that is vectorised.
    std::array<std::array<T, 2>, batch_size> upper;
    std::array<std::array<T, 2>, batch_size> lower;
    const int count = count_;
    for (int i = 0; i < count; ++i) {
        const T* cell = first + std::max(taps_.index[i], 0);
        std::memcpy(&upper[i], cell, sizeof upper[i]);
        std::memcpy(&lower[i], cell + stride, sizeof lower[i]);
    }
    run_wide([&] {
        for (int i = 0; i < count; ++i) {
            const float value =
                lerp(lerp<float>(upper[i][0], upper[i][1], taps_.right[i]),
                     lerp<float>(lower[i][0], lower[i][1], taps_.right[i]), taps_.down[i]);
            values[i] = taps_.index[i] < 0 ? std::numeric_limits<float>::quiet_NaN() : value;
        }
    });
}

void Probe::read_smooth(const Field& field, Batch& values) const {
    const auto stride = static_cast<int>(field.stride());
    // Each of the four rows is fetched whole, which is one move.
    std::array<std::array<std::array<float, 4>, batch_size>, 4> near;
    const int count = count_;
    // Neighbouring taps mostly share a row, which spares the divisions that find it.
    int row_start = -stride;
    bool is_inner_row = false;
    for (int i = 0; i < count; ++i) {
        const int index = std::max(taps_.index[i], 0);
        if (index < row_start || index >= row_start + stride) {
            const int line = index / stride;
            const int row = line % (field.grid().height + 2);
            row_start = line * stride;
            is_inner_row = row > 0 && row < field.grid().height;
        }
        if (is_inner_row && index > row_start && index < row_start + stride - 2) [[likely]] {
            const float* corner = field.data() + index - 1;
            for (std::ptrdiff_t y = 0; y < 4; ++y)
                std::memcpy(&near[y][i], corner + (y - 1) * stride, sizeof near[y][i]);
        } else {
            const Patch patch = patch_at_edge(field, index);
            for (int y = 0; y < 4; ++y) near[y][i] = patch[y];
        }
    }
    run_wide([&] {
        for (int i = 0; i < count; ++i) {
            const auto across = [&](int y) {
                return cubic(near[y][i][0], near[y][i][1], near[y][i][2], near[y][i][3],
                             taps_.right[i]);
            };
            const float value = cubic(across(0), across(1), across(2), across(3), taps_.down[i]);
            values[i] = taps_.index[i] < 0 ? std::numeric_limits<float>::quiet_NaN() : value;
        }
    });
}

void Probe::read_nearest(const Field& field, Batch& values) const {
    if (row_ >= 0) return read(field, values);
    const auto stride = static_cast<int>(field.stride());
    const int face_rows = field.grid().height + 2;
    for (int i = 0; i < count_; ++i) {
        // Ghosts are blends of classes, so the nearest cell of the same face is taken.
        const int index = std::max(taps_.index[i], 0);
        const int x = index % stride - (taps_.right[i] < 0.5F ? 1 : 0);
        const int y = index / stride % face_rows - (taps_.down[i] < 0.5F ? 1 : 0);
        const float value = field.at(index / stride / face_rows, std::clamp(x, 0, stride - 3),
                                     std::clamp(y, 0, face_rows - 3));
        values[i] = taps_.index[i] < 0 ? std::numeric_limits<float>::quiet_NaN() : value;
    }
}

Field sampled(const Job& job, const Grid& grid,
              const std::function<void(const Probe&, Batch&)>& read) {
    Field field(grid);
    for_each_band(job, field.bands(), [&](Band band) {
        Batch values;
        for (int row = band.begin; row < band.end; ++row) {
            for (int column = 0; column < grid.width; column += batch_size) {
                const int count = std::min(batch_size, grid.width - column);
                read(Probe(row, column, count), values);
                std::copy_n(values.begin(), count, &field.row(row)[column]);
            }
        }
    });
    return field;
}

Field regridded(const Job& job, const Field& field, const Grid& grid, Sampling sampling) {
    if (field.grid() == grid) return field.copy();
    Field result(grid);
    if (!grid.is_planet() && !field.grid().is_planet()) {
        const PlaneRegridder regridder(field, grid, sampling);
        for_each_band(job, result.bands(), [&](Band band) { regridder.write(band, result); });
        result.fill_ghosts();
        return result;
    }
    for_each_point(job, result, [&](const Points& points, std::span<float> values) {
        Batch read;
        const Probe probe(field.grid(), points);
        if (sampling == Sampling::smooth) {
            probe.read_smooth(field, read);
        } else {
            probe.read(field, read);
        }
        std::copy_n(read.begin(), values.size(), values.begin());
    });
    result.fill_ghosts();
    return result;
}

template void Probe::read(const BasicField<float>&, Batch&) const;
template void Probe::read(const BasicField<std::uint16_t>&, Batch&) const;

} // namespace cratona
#endif
