// Hand-tuned variety of rock, from three noises.
#include "sim/erosion/rock.hpp"

#include "base/quick_math.hpp"
#include "grid/probe.hpp"

namespace cratona {
namespace {

/// The rock's properties are log-normal. Each `log_` constant is the logarithm of a factor, for a
/// unit of hardness (from -1 to 1), of detail or of noise.
namespace lithology {
constexpr float plain_erodibility = 0.009F;
constexpr float plain_limiting_slope = 1.25F;
constexpr float log_erodibility_by_hardness = -0.7F;
constexpr float log_erodibility_by_noise = 0.245F;
constexpr float log_slope_by_hardness = 0.6F;
constexpr float log_slope_by_noise = 0.105F;
constexpr float slope_loss_at_summit = 0.4F; ///< A share of the limiting slope.
constexpr float least_slope_share = 0.5F;
constexpr float plain_creep = 0.8F;
constexpr int log_creep_without_detail = 2;
constexpr int log_creep_loss_by_detail = 4;
constexpr float log_creep_by_noise = 0.385F;
constexpr float creep_uplift_exponent = 0.35F;
constexpr float creep_uplift_offset = 0.01F; ///< Leaves some creep where nothing rises.
} // namespace lithology

/// Each method gives one property at a batch of points.
class Lithology {
public:
    Lithology(const ErosionRecipe& recipe, const Grid& grid)
        : softness_(ground_noise(grid, hash_of(recipe.seed, "softness"),
                                 {.wavelength_m = 12000, .count = 8, .gain = 0.85})),
          strength_(ground_noise(grid, hash_of(recipe.seed, "strength"),
                                 {.wavelength_m = 4500, .count = 7, .gain = 1})),
          soil_(ground_noise(grid, hash_of(recipe.seed, "soil"),
                             {.wavelength_m = 6000, .count = 2, .gain = 0.7})),
          variety_(static_cast<float>(2 * recipe.rock_variety)),
          harder_(static_cast<float>(2 * recipe.hardness - 1)),
          detail_(recipe.detail) {}

    void erodibility(const Points& points, float* values) const {
        const float usual = lithology::plain_erodibility *
                            quick::exp(lithology::log_erodibility_by_hardness * harder_);
        const float spread = lithology::log_erodibility_by_noise * variety_;
        vary(softness_, points, values,
             [=](int /*i*/, float noise) { return usual * quick::exp(spread * noise); });
    }

    void limiting_slope(const Points& points, const float* heights, float* values) const {
        const float usual = lithology::plain_limiting_slope *
                            quick::exp(lithology::log_slope_by_hardness * harder_);
        const float spread = lithology::log_slope_by_noise * variety_;
        vary(strength_, points, values, [=](int i, float noise) {
            const float left = 1 - lithology::slope_loss_at_summit * heights[i] / model_relief;
            return usual * quick::exp(spread * noise) *
                   std::max(lithology::least_slope_share, left);
        });
    }

    void creep(const Points& points, bool has_land, const float* uplift, float* values) const {
        const float usual =
            lithology::plain_creep *
            quick::exp(static_cast<float>(lithology::log_creep_without_detail -
                                          lithology::log_creep_loss_by_detail * detail_));
        const float spread = lithology::log_creep_by_noise * variety_;
        const auto formula = [=](int i, float noise) {
            const float by_uplift = lithology::creep_uplift_exponent *
                                    quick::log(uplift[i] + lithology::creep_uplift_offset);
            return std::min(1.0F, usual * quick::exp(spread * noise + by_uplift));
        };
        if (has_land) return vary(soil_, points, values, formula);
        run_wide([=, count = points.count] {
            for (int i = 0; i < count; ++i) values[i] = formula(i, 0);
        });
    }

private:
    template <class Formula>
    static void vary(const Noise& source, const Points& points, float* values,
                     const Formula& formula) {
        Batch noise;
        source.evaluate(points, noise);
        run_wide([&noise, formula, count = points.count] {
            for (int i = 0; i < count; ++i) noise[i] = formula(i, noise[i]);
        });
        std::copy_n(noise.begin(), points.count, values);
    }

    Noise softness_;
    Noise strength_;
    Noise soil_;
    float variety_;
    float harder_;
    double detail_;
};

/// It is 0 in each batch that is all sea, where no stream cuts and no noise is needed.
Field limiting_slopes(const Job& job, const Lithology& lithology, const Field& ground) {
    Field slopes(ground.grid());
    for_each_point(job, slopes, [&](const Points& points, std::span<float> values) {
        const float* heights = &ground[slopes.cell_of(values.front())];
        if (std::all_of(heights, heights + points.count, [](float height) { return height < 0; })) {
            std::ranges::fill(values, 0);
        } else {
            lithology.limiting_slope(points, heights, values.data());
        }
    });
    return slopes;
}

void gather_cells(const Field& field, std::span<const Cell> cells, Batch& values) {
    std::ranges::transform(cells, values.begin(), [&](Cell cell) { return field[cell]; });
}

/// It keeps only the limiting slopes, which depend on the heights before the first step.
class RecomputedRock : public Rock {
public:
    RecomputedRock(Lithology lithology, const Field& coarse_uplift, Field limiting_slope)
        : lithology_(std::move(lithology)),
          uplift_(coarse_uplift),
          limiting_slope_(std::move(limiting_slope)),
          points_(limiting_slope_.grid()) {}

    [[nodiscard]] const Grid& grid() const override { return points_.grid(); }

    void read(std::span<const Cell> cells, RockBatch& rock) const override {
        Points points;
        points_.fill(cells, points);
        Probe(uplift_.grid(), points).read(uplift_, rock.uplift);
        lithology_.erodibility(points, rock.erodibility.data());
        gather_cells(limiting_slope_, cells, rock.limiting_slope);
    }

    [[nodiscard]] const float* creep(const Job& job, float* room) const override {
        for (const SampleRect& face : faces_of(grid())) {
            for_each_run(job, points_, face, [&](const Points& points, int row, int column) {
                const float& slope = limiting_slope_.row(row)[column];
                Batch uplift;
                Probe(uplift_.grid(), points).read(uplift_, uplift);
                lithology_.creep(points, slope > 0, uplift.data(),
                                 room + limiting_slope_.cell_of(slope));
            });
        }
        return room;
    }

private:
    Lithology lithology_;
    const Field& uplift_;
    Field limiting_slope_;
    GridPoints points_;
};

} // namespace

StoredRock::StoredRock(const Field& uplift, Field erodibility, Field limiting_slope, Field creep)
    : uplift_(uplift),
      erodibility_(std::move(erodibility)),
      limiting_slope_(std::move(limiting_slope)),
      creep_(std::move(creep)) {}

void StoredRock::read(std::span<const Cell> cells, RockBatch& rock) const {
    gather_cells(uplift_, cells, rock.uplift);
    gather_cells(erodibility_, cells, rock.erodibility);
    gather_cells(limiting_slope_, cells, rock.limiting_slope);
}

std::unique_ptr<const Rock> varied_rock(const Job& job, const ErosionRecipe& recipe,
                                        const Field& ground, const Field& uplift) {
    const Grid& grid = ground.grid();
    const Lithology lithology(recipe, grid);
    Field slopes = limiting_slopes(job, lithology, ground);
    if (uplift.grid() != grid)
        return std::make_unique<RecomputedRock>(lithology, uplift, std::move(slopes));

    Field erodibility(grid);
    Field creep(grid);
    for_each_point(job, creep, [&](const Points& points, std::span<float> values) {
        const Cell first = creep.cell_of(values.front());
        const bool has_land = slopes[first] > 0;
        if (has_land) lithology.erodibility(points, &erodibility[first]);
        lithology.creep(points, has_land, &uplift[first], values.data());
    });
    return std::make_unique<StoredRock>(uplift, std::move(erodibility), std::move(slopes),
                                        std::move(creep));
}

} // namespace cratona
