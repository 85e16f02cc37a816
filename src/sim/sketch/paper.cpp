// A painted map as distances and blurred shares. Past the picture's edge it goes round the planet,
// or goes on as the edge is; a part of a planet then ends in a coast.
#include "sim/sketch/paper.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/resample.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/ground_noise.hpp"
#include "sim/relief/distance.hpp"

namespace cratona {
namespace {

/// These are shares of the picture's longer side.
constexpr double paper_margin = 0.08;
constexpr double furthest_inland = 0.07;
constexpr Range range_thicknesses{0.003, 0.03};
constexpr double biome_blur = 0.011;
/// A smaller picture is enlarged, so that its pixels can be rounded off.
constexpr int least_paper_side = 640;

bool is_dry(Painted meaning) {
    return meaning != Painted::sea;
}

class Sheets {
public:
    Sheets(const Job& job, const PaintedMap& map, const SketchFrame& frame)
        : job_(job.silent()), map_(map), frame_(frame) {
        const int longest = std::max(map.size.width, map.size.height);
        zoom_ = (least_paper_side + longest - 1) / longest;
        margin_ = static_cast<int>(paper_margin * longest * zoom_);
        const Size size{map.size.width * zoom_ + 2 * margin_,
                        map.size.height * zoom_ + 2 * margin_};
        grid_ = Grid::plane(size, (size.width - 1) * frame.pixel()[0] / zoom_,
                            (size.height - 1) * frame.pixel()[1] / zoom_);
        if (frame.is_a_part())
            ends_ = noise_field(job_, grid_, 0, {3 * margin_ * grid_.cell_x, 4, 0.55});
    }

    [[nodiscard]] double pixel() const { return zoom_ * std::sqrt(grid_.cell_x * grid_.cell_y); }

    /// 1 where `holds(meaning)`, and else 0.
    template <class Holds>
    [[nodiscard]] Field where(const Holds& holds) const {
        Field field(grid_);
        for_each_band(job_, field.bands(), [&](Band band) {
            for (int y = band.begin; y < band.end; ++y) {
                for (int x = 0; x < grid_.width; ++x)
                    field.at(0, x, y) = holds(meaning_at(x, y)) ? 1 : 0;
            }
        });
        field.fill_ghosts();
        return field;
    }

    /// Onto the coarser grid.
    [[nodiscard]] Field softened(const Field& field, double radius) const {
        constexpr int coarse_side = 800;
        const int step = (std::max(grid_.width, grid_.height) + coarse_side - 1) / coarse_side;
        Field coarse =
            resample_plane(job_, field, grid_.with_size({grid_.width / step, grid_.height / step}));
        coarse.finish();
        return blurred(job_, coarse, radius);
    }

    /// Null if there is none.
    [[nodiscard]] FieldPtr spread(Painted kind, double radius) const {
        if (std::ranges::count(map_.pixels, kind) == 0) return nullptr;
        return share(softened(where([=](Painted meaning) { return meaning == kind; }), radius));
    }

    /// The area over the length of the outline, or 0 if there is none.
    template <class Holds>
    [[nodiscard]] double thickness(const Holds& holds) const {
        double area = 0;
        double steps = 0;
        for (int y = 1; y < map_.size.height; ++y) {
            for (int x = 1; x < map_.size.width; ++x) {
                const bool is_in = holds(map_.at(x, y));
                area += is_in ? 1 : 0;
                steps += (is_in != holds(map_.at(x - 1, y)) ? 1 : 0) +
                         (is_in != holds(map_.at(x, y - 1)) ? 1 : 0);
            }
        }
        // A line's stairs are longer than it is, by 4 / pi on average.
        return steps == 0 ? 0 : pixel() * area / (steps * pi / 4);
    }

private:
    [[nodiscard]] Painted meaning_at(int x, int y) const {
        const Size size{map_.size.width * zoom_, map_.size.height * zoom_};
        const int column = frame_.goes_round() ? wrapped(x - margin_, size.width)
                                               : std::clamp(x - margin_, 0, size.width - 1);
        const int row = std::clamp(y - margin_, 0, size.height - 1);
        if (ends_) {
            const double beyond =
                length_of({1.0 * (x - margin_ - column), 1.0 * (y - margin_ - row), 0});
            if (beyond > margin_ * (0.35 + 0.33 * quick::tanh(0.7F * ends_->at(0, x, y))))
                return Painted::sea;
        }
        return map_.at(column / zoom_, row / zoom_);
    }

    Job job_;
    const PaintedMap& map_;
    const SketchFrame& frame_;
    int zoom_;
    int margin_;
    Grid grid_;
    std::optional<Field> ends_;
};

Field distances_inland(const Job& job, const Sheets& sheets, double furthest) {
    std::array sides{sheets.where(std::not_fn(is_dry)), sheets.where(is_dry)};
    for_each_band(job, {2, 1}, [&](Band side) {
        sides[side.index] = distances_to(job, sides[side.index], furthest);
    });
    const auto half_cell = static_cast<float>(sides[0].grid().cell_x / 2);
    combine(job, sides[0], sides[1], [=](float to_sea, float to_land) {
        return to_sea > 0 ? to_sea - half_cell : half_cell - to_land;
    });
    return blurred(job, sides[0], 0.7 * sheets.pixel());
}

} // namespace

Paper::Paper(const Job& job, const PaintedMap& map, const SketchFrame& frame)
    : inland(Grid::plane({2, 2}, 1, 1)),
      length(std::max(map.size.width * frame.pixel()[0], map.size.height * frame.pixel()[1])) {
    const Job quiet = job.silent();
    const Sheets sheets(quiet, map, frame);
    inland = distances_inland(quiet, sheets, furthest_inland * length);
    land_thickness = std::min(sheets.thickness(is_dry), furthest_inland * length);
    const double painted =
        sheets.thickness([](Painted meaning) { return meaning == Painted::mountains; });
    range_thickness = painted == 0 ? range_thicknesses.high * length / 3
                                   : std::clamp(painted, range_thicknesses.low * length,
                                                range_thicknesses.high * length);

    // Beside a straight coast, the mean distance on either side is 0.4 of the blur's radius.
    const double reach = std::max(land_thickness / 8, sheets.pixel());
    const auto mean_on = [&](float side) {
        return sheets.softened(
            computed(quiet, inland.grid(),
                     [&, side](Cell cell) { return std::max(side * inland[cell], 0.0F); }),
            reach);
    };
    Field least = mean_on(1);
    combine(quiet, least, mean_on(-1),
            [usual = static_cast<float>(0.4 * reach)](float land, float sea) {
                return smoothstep(0.0F, 1.0F,
                                  2 * std::sqrt(std::max(land * sea, 0.0F)) / usual - 0.5F);
            });
    room = share(std::move(least));

    ranges = sheets.spread(Painted::mountains, 0.4 * range_thickness);
    foothills = sheets.spread(Painted::mountains, 1.2 * range_thickness);
    hills = sheets.spread(Painted::hills, 0.5 * range_thickness);
    // The sea does not count, so that a biome reaches its coast in full.
    const Field dry = sheets.softened(sheets.where(is_dry), biome_blur * length);
    for (const auto& [kind, field] :
         {std::pair{Painted::desert, &desert}, {Painted::forest, &forest}, {Painted::ice, &ice}}) {
        const FieldPtr shares = sheets.spread(kind, biome_blur * length);
        if (!shares) continue;
        Field of_land = shares->copy();
        combine(quiet, of_land, dry,
                [](float own, float land) { return own / (0.95F * land + 0.05F); });
        *field = share(std::move(of_land));
    }
}

} // namespace cratona
