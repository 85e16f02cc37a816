#include "export/feature_drawing.hpp"

#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "export/map_lines.hpp"
#include "formats/map_cuts.hpp"

namespace cratona {
namespace {

/// A step over more longitude than this, in radians, would not be straight on a map.
constexpr double widest_step = radians_per_degree;
/// A step across a pole spans half a turn however short it is, so halving has to end somewhere.
constexpr int most_halvings = 12;
constexpr int digits_of_lengths = 6;

/// What a layer says of its shape that the line and its heights do not.
constexpr std::array told_params{"form", "height", "steepness", "inside", "outside", "grade"};

struct FeatureCourse {
    std::vector<Direction> places;
    std::vector<double> heights;

    void go_to(const Grid& grid, const Direction& place, double height, int halvings = 0) {
        if (grid.is_planet() && !places.empty() && halvings < most_halvings) {
            const double step = lat_lon_of(place).longitude - lat_lon_of(places.back()).longitude;
            if (std::abs(std::remainder(step, 2 * pi)) > widest_step) {
                go_to(grid, on_the_ground(grid, places.back() + place),
                      (heights.back() + height) / 2, halvings + 1);
                return go_to(grid, place, height, halvings + 1);
            }
        }
        places.push_back(place);
        heights.push_back(height);
    }
};

FeatureCourse course_of(const Feature& feature, const Grid& grid) {
    FeatureCourse course;
    for (std::size_t i = 0; i < feature.line.size(); ++i)
        course.go_to(grid, feature.line[i], feature.heights[i]);
    if (feature.is_closed) course.go_to(grid, feature.line.front(), feature.heights.front());
    return course;
}

/// Without a jump, and so perhaps beyond the map. A layout must be equirectangular.
DrawnLine pixels_of(const FeatureCourse& course, const Grid& grid, const OptionalLayout& layout) {
    DrawnLine line;
    for (std::size_t i = 0; i < course.places.size(); ++i) {
        const Direction& place = course.places[i];
        if (!layout) {
            line.push_back({place[0] / grid.cell_x + grid.width / 2.0,
                            place[1] / grid.cell_y + grid.height / 2.0, course.heights[i]});
            continue;
        }
        const Share share = layout->share_of(place).value();
        const double turns = i == 0 ? 0 : std::round(line.back()[0] / layout->size.width - share.x);
        line.push_back({(share.x + turns) * layout->size.width, share.y * layout->size.height,
                        course.heights[i]});
    }
    return line;
}

std::vector<DrawnLine> lines_on_projection(const FeatureCourse& course, const Layout& layout) {
    if (course.places.size() > 1) return projected_lines(course.places, course.heights, layout);
    const auto share = layout.share_of(course.places.front());
    if (!share) return {};
    return {
        {{share->x * layout.size.width, share->y * layout.size.height, course.heights.front()}}};
}

void describe_feature(const Document& document, const Feature& feature, DrawnFeature& drawn) {
    // A cliff's width is only the size of its buttresses.
    if (!feature.is_closed && feature.width > 0 && feature.kind != FeatureKind::cliff)
        drawn.properties.emplace_back("width_m", rounded(feature.width, digits_of_lengths));
    if (feature.depth > 0)
        drawn.properties.emplace_back("depth_m", rounded(feature.depth, digits_of_lengths));
    const Layer* layer = document.find(feature.id);
    if (layer == nullptr || !layer->type->drawn || layer->type->drawn->kind != feature.kind) return;
    for (const Param& param : layer->type->schema) {
        if (std::ranges::count(told_params, param.name) == 0) continue;
        const Value& value = layer->settings[param.name];
        if (const auto* number = std::get_if<double>(&value))
            drawn.properties.emplace_back(param.name, *number);
        if (const auto* word = std::get_if<std::string>(&value))
            drawn.properties.emplace_back(param.name, *word);
    }
}

} // namespace

void draw_features(const Document& document, const Surface& surface, const OptionalLayout& layout,
                   Drawing& drawing) {
    const Grid& grid = surface.grid();
    drawing.tiling = repetition_of(grid);
    const Repetition repetition = layout ? repetition_of(*layout) : drawing.tiling;
    for (const auto& feature : surface.features()) {
        if (feature->line.empty()) continue;
        DrawnFeature drawn{.id = feature->id, .kind = name_of(feature->kind)};
        describe_feature(document, *feature, drawn);
        // As wide as it is, a mountain would cover the map.
        if (feature->kind >= FeatureKind::river) drawn.pixels_wide = feature->width / grid.cell_x;
        const FeatureCourse course = course_of(*feature, grid);
        if (layout && !layout->is_equirect) {
            drawn.lines = lines_on_projection(course, *layout);
        } else {
            DrawnLine whole = pixels_of(course, grid, layout);
            drawn.lines = lines_within(whole, repetition);
            if (feature->is_closed && whole.size() > 3) drawn.ring = std::move(whole);
        }
        if (!drawn.lines.empty()) drawing.features.push_back(std::move(drawn));
    }
}

} // namespace cratona
