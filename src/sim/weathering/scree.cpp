// Debris runs down the flow graph, and comes to rest where the ground is gentler than scree. Any
// cell that it passes may be the apex of a cone, if enough has come to rest on the ground which
// that cone would cover. Cells are tried from the highest down. A cone that would need more is
// dropped whole, since a cut one would end in a wall; one that is laid uses its volume up.
#include "sim/weathering/scree.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/weathering/crags.hpp"

#include <cmath>
#include <utility>

namespace cratona {
namespace {

namespace talus {
/// How far a cliff has worn back, as a share of the largest blocks.
constexpr float retreat = 0.22F;
/// A cone's slope eases by this share over a length of so many times the side of a cube of its
/// volume, since large blocks roll furthest.
constexpr float easing = 0.2F;
constexpr float easing_sides = 2.4F;
constexpr float thickest_sides = 1.1F;
/// A cone is about so many times as wide as long, which gives a first guess at its volume.
constexpr float usual_spread = 0.12F;
constexpr float log_by_patch = 0.4F;
/// By the slope, as a multiple of that of repose. A sheer face has more rock than its cell has
/// ground.
constexpr Transition shedding{1.05F, 1.9F};
constexpr Transition stopping{1.1F, 0.7F};
constexpr float sheer = 3;
constexpr float apron_share = 0.3F;        ///< Of the cube of its height, over its slope squared.
constexpr float stopping_share = 0.45F;    ///< In each cell of gentle ground.
constexpr float least_volume_cells = 0.4F; ///< In cubes of a cell's width.
constexpr float river_area = 30;           ///< In squares of the largest blocks.
constexpr float carrying_ice = 0.06F;      ///< Its thickness, as a share of the largest blocks.
} // namespace talus

class ConeLayer {
public:
    ConeLayer(const Job& job, const WeatheringRecipe& recipe, const Field& ground, Field debris,
              const Field* ice)
        : repose_(recipe.repose),
          width_(static_cast<float>(ground.grid().coarsest_cell())),
          ground_(ground),
          top_(ground.copy()),
          passing_(std::move(debris)),
          resting_(ground.grid(), 0),
          graph_(ground.grid()),
          visits_(graph_.cells.storage_size(), -1),
          carries_off_(graph_.cells.storage_size()) {
        find_carriers(job, recipe, ice);
        graph_.route_into_pits(job, ground, no_sea, hash_of(recipe.seed, "scree"));
        const Field slopes = slopes_of(job.silent(), ground);
        const float least = talus::least_volume_cells * width_ * width_ * width_ * repose_;
        for (const Cell cell : graph_.downstream(job)) {
            const Cell receiver = graph_.receiver[cell];
            resting_[cell] =
                passing_[cell] * talus::stopping_share * talus::stopping(slopes[cell] / repose_);
            (graph_.is_outlet(receiver) ? resting_ : passing_)[receiver] +=
                passing_[cell] - resting_[cell];
            if (passing_[cell] > least) apexes_.push_back(cell);
        }
        std::ranges::sort(apexes_, [&](Cell a, Cell b) {
            return std::tie(ground[a], a) > std::tie(ground[b], b);
        });
    }

    Field run(const Job& job) {
        for (const Cell apex : apexes_) {
            job.throw_if_cancelled();
            if (top_[apex] > ground_[apex]) continue;
            // Along a wall, a cone also has the debris of the cells beside its apex.
            const float apron = std::sqrt(2 * repose_ * passing_[apex] / width_);
            const float volume = std::max(
                passing_[apex], talus::apron_share * apron * apron * apron / (repose_ * repose_));
            const float side = quick::pow(volume / repose_, 1.0F / 3);
            Cone cone{apex,   graph_.cells.position(apex), ground_[apex],
                      volume, talus::easing_sides * side,  talus::thickest_sides * side * repose_};
            // On a cliff, a cone may start anywhere between two samples.
            const float foot = top_[graph_.receiver[apex]];
            for (const float share : {1.0F, 0.5F}) {
                cone.height = std::min(ground_[apex], foot + share * cone.thickest);
                if (share < 1 && cone.height == ground_[apex]) break;
                if (may_fit(cone) && lay(cone)) break;
            }
        }
        top_.fill_ghosts();
        return std::move(top_);
    }

private:
    struct Cone {
        Cell apex;
        Direction place;
        float height;
        float likely_volume;
        float easing_length;
        float thickest;
    };

    /// No cone dams a river, or buries a glacier.
    void find_carriers(const Job& job, const WeatheringRecipe& recipe, const Field* ice) {
        graph_.route(job, ground_, recipe.sea_level, recipe.seed);
        Buffer<float> areas(graph_.cells.storage_size());
        graph_.drained_areas(job, nullptr, areas.data());
        const float thick = talus::carrying_ice * recipe.size;
        const float least = talus::river_area * recipe.size * recipe.size;
        for (const Cell cell : graph_.downstream(job))
            carries_off_[cell] = areas[cell] > least || (ice != nullptr && (*ice)[cell] > thick);
    }

    [[nodiscard]] float distance(const Cone& cone, FaceCell place) const {
        return static_cast<float>(
            length_of(graph_.cells.between(cone.place, graph_.cells.position(place))));
    }

    [[nodiscard]] float surface(const Cone& cone, float away) const {
        const float eased = std::min(away, cone.easing_length);
        return cone.height -
               repose_ * (away - talus::easing * eased * (away - eased / 2) / cone.easing_length);
    }

    /// Looks along the way of the debris alone, which rules out most cones cheaply.
    [[nodiscard]] bool may_fit(const Cone& cone) const {
        float volume = 0;
        float stock = 0;
        for (Cell cell = cone.apex; !graph_.is_outlet(cell);) {
            cell = graph_.receiver[cell];
            const float away = distance(cone, graph_.cells.place_of(cell));
            const float depth = surface(cone, away) - top_[cell];
            if (depth <= 0) break;
            volume += depth * width_ * std::max(width_, talus::usual_spread * away);
            if (depth > cone.thickest || volume > cone.likely_volume) return false;
            stock += resting_[cell];
        }
        return stock > 0 && volume < stock * cone.likely_volume / passing_[cone.apex];
    }

    bool lay(const Cone& cone) {
        const Cells& cells = graph_.cells;
        const int face_rows = cells.rows() / cells.grid().faces();
        covered_.assign(1, {cone.apex, ground_[cone.apex]});
        visits_[cone.apex] = ++trials_;
        float stock = 0;
        float volume = 0;
        for (std::size_t next = 0; next < covered_.size(); ++next) {
            const FaceCell from = cells.place_of(covered_[next].first);
            for (int way = 0; way < std::ssize(ways); ++way) {
                const Cell cell = cells.neighbour(from, way);
                if (cell == no_cell || std::exchange(visits_[cell], trials_) == trials_) continue;
                const FaceCell place = cells.place_of(cell);
                const float height = surface(cone, distance(cone, place));
                if (height <= top_[cell]) continue;
                volume +=
                    (height - top_[cell]) * cells.areas(place.face * face_rows + place.y)[place.x];
                if (volume > 2 * cone.likely_volume || height - ground_[cell] > cone.thickest)
                    return false;
                if (carries_off_[cell]) return false;
                stock += resting_[cell];
                covered_.emplace_back(cell, height);
            }
        }
        if (volume >= stock) return false;
        for (const auto& [cell, height] : std::span(covered_).subspan(1)) {
            top_[cell] = height;
            resting_[cell] *= 1 - volume / stock;
        }
        return true;
    }

    float repose_;
    float width_;
    const Field& ground_;
    Field top_;
    Field passing_; ///< The cubic metres that reach each cell.
    Field resting_; ///< Those that stop there, and are in no cone yet.
    FlowGraph graph_;
    std::vector<int> visits_; ///< The trial that looked at each cell last.
    std::vector<bool> carries_off_;
    int trials_ = 0;
    std::vector<Cell> apexes_;
    std::vector<std::pair<Cell, float>> covered_;
};

} // namespace

Field debris_shed(const Job& job, const WeatheringRecipe& recipe, const Field& heights,
                  const Field& bare) {
    const Grid& grid = heights.grid();
    const Field slopes = slopes_of(job.silent(), heights);
    Field debris = couloir_patches(job, recipe, grid);
    const float depth = talus::retreat * recipe.size * recipe.scree * recipe.steepness();
    const Cells cells(grid);
    cells.for_each_row(job.silent(), [&](int row, Cell first) {
        for (int x = 0; x < cells.columns(); ++x) {
            const Cell cell = first + x;
            const float steepness = slopes[cell] / recipe.repose;
            debris[cell] = cells.areas(row)[x] * depth * bare[cell] *
                           quick::exp(talus::log_by_patch * debris[cell]) *
                           talus::shedding(steepness) * std::max(1.0F, steepness / talus::sheer);
        }
    });
    return debris;
}

Field with_scree(const Job& job, const WeatheringRecipe& recipe, const Field& heights, Field debris,
                 const Field* ice) {
    return ConeLayer(job, recipe, heights, std::move(debris), ice).run(job);
}

} // namespace cratona
