#include "support/terrains.hpp"

#include "api/source.hpp"
#include "base/hash.hpp"
#include "document/evaluator.hpp"
#include "grid/cells.hpp"
#include "grid/points.hpp"
#include "shading/map_catalogue.hpp"
#include "sim/filter/blur.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace cratona::test {
namespace {

template <class Target>
void assign_to(Target& target, const Assignments& assignments) {
    for (const std::string& text : assignments) {
        target.set(text.substr(0, text.find('=')), text.substr(text.find('=') + 1));
    }
}

} // namespace

void assign(Document& document, const Assignments& assignments) {
    assign_to(document, assignments);
}

Document document_of(const std::string& source, const Assignments& assignments) {
    Cache cache(0);
    Document document = open_source(Job(), cache, source, false).document;
    assign(document, assignments);
    return document;
}

Project project_of(const std::string& source, const Assignments& assignments, bool as_planet) {
    Project project(source, as_planet);
    assign_to(project, assignments);
    return project;
}

Surface surface_of(const Document& document) {
    return {Evaluator(0).render(Job(), document, document.world().grid()), document.world()};
}

std::vector<float> map_values(const Document& document, const std::string& name) {
    Evaluator evaluator(0);
    return map_values(render_surface(Job(), evaluator, document, document.world().grid()), name);
}

std::vector<float> map_values(const Surface& surface, const std::string& name) {
    return values_of(
        sampled(Job(), surface.grid(), map_named(name).derive(Job(), surface).read_values));
}

std::vector<float> heights_of(const Document& document) {
    return values_of(*surface_of(document).terrain().heights);
}

double land_share(const std::vector<float>& heights) {
    const auto land = std::ranges::count_if(heights, [](float height) { return height > 0; });
    return static_cast<double>(land) / static_cast<double>(heights.size());
}

bool are_the_same(const Terrain& a, const Terrain& b) {
    const auto is_in_both = [&](const Channel& channel) {
        const FieldPtr other = b.channel(*channel.type);
        return other && values_of(*other) == values_of(*channel.values);
    };
    const auto transform_of = [](const Terrain& terrain) {
        return terrain.place ? std::optional(terrain.place->georeference.transform) : std::nullopt;
    };
    return values_of(*a.heights) == values_of(*b.heights) &&
           a.channels.size() == b.channels.size() && std::ranges::all_of(a.channels, is_in_both) &&
           a.full_scale == b.full_scale && transform_of(a) == transform_of(b) &&
           !a.plates == !b.plates && !a.surroundings == !b.surroundings && a.notes == b.notes;
}

std::string hash_of_heights(const Document& document) {
    const Surface surface = surface_of(document);
    std::vector<float> heights = values_of(*surface.terrain().heights);
    for (float& height : heights) height = surface.shown(height);
    return hash_of_heights(heights);
}

std::string hash_of_heights(const std::vector<float>& heights) {
    std::uint64_t hash = 0;
    for (const float height : heights) hash = hash_with(hash, double{height});
    return fmt::format("{:016x}", hash);
}

std::vector<float> values_of(const Field& field) {
    std::vector<float> values;
    for (int row = 0; row < field.grid().rows(); ++row) {
        values.insert(values.end(), field.row(row).begin(), field.row(row).end());
    }
    return values;
}

Field field_of(const Grid& grid, const std::function<double(const Direction&)>& function) {
    Field field(grid);
    for_each_point(Job(), field, [&](const Points& points, std::span<float> values) {
        for (int i = 0; i < points.count; ++i) {
            values[i] = static_cast<float>(function({points.x[i], points.y[i], points.z[i]}));
        }
    });
    field.finish();
    return field;
}

std::vector<float> detail_of(const Field& heights, double radius) {
    std::vector<float> detail = values_of(heights);
    std::ranges::transform(detail, values_of(blurred(Job(), heights, radius)), detail.begin(),
                           std::minus());
    return detail;
}

double volume_under(const Field& heights) {
    const Cells cells(heights.grid());
    double volume = 0;
    for (int row = 0; row < cells.rows(); ++row) {
        for (int x = 0; x < cells.columns(); ++x)
            volume += double{heights[cells.first_of(row) + x]} * cells.areas(row)[x];
    }
    return volume;
}

double correlation(const std::vector<float>& a, const std::vector<float>& b) {
    const auto covariance = [](const std::vector<float>& x, const std::vector<float>& y) {
        const auto count = static_cast<double>(x.size());
        const double mean_x = std::accumulate(x.begin(), x.end(), 0.0) / count;
        const double mean_y = std::accumulate(y.begin(), y.end(), 0.0) / count;
        double sum = 0;
        for (std::size_t i = 0; i < x.size(); ++i) sum += (x[i] - mean_x) * (y.at(i) - mean_y);
        return sum;
    };
    return covariance(a, b) / std::sqrt(covariance(a, a) * covariance(b, b));
}

double largest_difference(const std::vector<float>& a, const std::vector<float>& b) {
    if (a.size() != b.size()) return HUGE_VAL;
    double largest = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double difference = std::abs(double{a[i]} - b[i]);
        if (std::isnan(difference)) return HUGE_VAL;
        largest = std::max(largest, difference);
    }
    return largest;
}

double seam_ratio(const Field& planet) {
    const int size = planet.grid().width;
    // Finds the neighbour by geometry, so as not to lean on the ghost cells.
    const auto cell = [&](int face, int x, int y) {
        const double hair = 1 + 1e-9;
        const auto tangent = [&](int at) {
            return std::clamp(cell_tangent(at, size), -hair, hair);
        };
        const FacePoint there = face_point_of(direction_of({face, tangent(x), tangent(y)}));
        const auto nearest = [&](double along) {
            return std::clamp(static_cast<int>(std::lround(cell_at_tangent(along, size))), 0,
                              size - 1);
        };
        return planet.at(there.face, nearest(there.s), nearest(there.t));
    };
    double across = 0;
    double inside = 0;
    for (int face = 0; face < 6; ++face) {
        for (int i = 0; i < size; ++i) {
            for (const int edge : {0, size - 1}) {
                const int out = edge == 0 ? -1 : 1;
                across += std::abs(cell(face, edge, i) - cell(face, edge + out, i)) +
                          std::abs(cell(face, i, edge) - cell(face, i, edge + out));
                inside += std::abs(cell(face, edge, i) - cell(face, edge - out, i)) +
                          std::abs(cell(face, i, edge) - cell(face, i, edge - out));
            }
        }
    }
    return across / inside;
}

std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace cratona::test
