#include "export/material_rasters.hpp"

#include "cover/detail.hpp"
#include "export/map_raster.hpp"

#include <bit>
#include <cstring>

namespace cratona {
namespace {

/// Terrain3D's colour map can only darken, so its textures are this much brighter than the land.
constexpr float tint_headroom = 1.15F;
/// In the alpha of that map, it leaves the roughness as it is.
constexpr std::uint8_t neutral_roughness = 128;

std::vector<Batch> whole_weights(const MaterialMix& mix, const Probe& probe) {
    std::vector<Batch> weights = mix.weights(probe);
    round_weights(weights, probe.count());
    return weights;
}

std::array<float, 3> channels_of(std::uint32_t colour, float factor) {
    const auto channel = [&](int shift) {
        return std::min(255.0F, factor * static_cast<float>((colour >> shift) & 0xff));
    };
    return {channel(16), channel(8), channel(0)};
}

std::uint8_t nearest_level(float level) {
    return static_cast<std::uint8_t>(std::min(level + 0.5F, 255.0F));
}

/// The strongest material is the base, and the next the overlay.
std::uint32_t control_bits(const std::vector<Batch>& weights, int i) {
    std::uint32_t base = 0;
    for (std::uint32_t index = 1; index < weights.size(); ++index)
        base = weights[index][i] > weights[base][i] ? index : base;
    std::uint32_t overlay = base;
    float second = 0;
    for (std::uint32_t index = 0; index < weights.size(); ++index) {
        if (index == base || weights[index][i] <= second) continue;
        overlay = index;
        second = weights[index][i];
    }
    const std::uint32_t blend = nearest_level(255 * second / (weights[base][i] + second));
    return base << 27 | overlay << 22 | blend << 14;
}

/// Other samples from edge to edge of flat land.
Layout stretched_layout(const Grid& whole, Size size, const Grid& part) {
    return {
        size,
        [points = GridPoints(whole.with_size(size)), part](int row, int column, Points& places) {
            points.fill({.right = column + places.count, .shift = {part.shift_x, part.shift_y, 0}},
                        row, column, places);
        }};
}

/// Painting a detail takes one core, so all are made side by side, and wait in their cache.
void paint_details(const Job& job, std::span<const Material> materials) {
    for_each_band(job.silent(), {static_cast<int>(materials.size()), 1}, [&](Band band) {
        std::ignore = detail_of(materials[band.index].look, materials[band.index].texture);
    });
}

} // namespace

Raster MaterialRasters::raster_of(const Job& job, const ExportPlan& plan, const PlannedFile& file,
                                  const OptionalLayout& layout) {
    if (!colours_) {
        colours_ =
            std::make_shared<const NaturalColours>(job, surface_, NaturalColours::Seen::bare);
        typical_colours_ = colours_->typical_colours();
    }
    if (file.holding == Holding::texture) {
        if (file.part == 0) paint_details(job, colours_->mix().materials());
        return texture_raster(file.part, file.channels, plan.engine->weights == Holding::control);
    }
    if (file.holding == Holding::control) return control_raster(layout);
    if (file.holding == Holding::tint) return colour_raster(tint_map(), layout, 4);
    if (file.holding == Holding::weight) {
        const Map map = weight_map(job, file.part);
        return file.type == SampleType::float32
                   ? float_raster(map, layout, false)
                   : grey_raster(map, layout, file.type, file.channels);
    }
    Map map = four_weights_map(4 * file.part);
    if (layout) return colour_raster(map, layout, 4);
    Raster splat = colour_raster(map, stretched_layout(plan.grid, file.whole, map.grid), 4);
    map.grid = plan.grid.with_size(file.whole);
    splat.scale = colour_raster(map, std::nullopt, 4).scale;
    return splat;
}

/// Flat land is weighed once for all its files. A planet's pixels lie between its samples, and the
/// sum is exact only if they are weighed there.
Map MaterialRasters::weight_map(const Job& job, std::size_t material) {
    const Grid& grid = surface_.grid();
    if (grid.is_planet()) {
        return {.read_values =
                    [=, colours = colours_, surface = surface_](const Probe& probe, Batch& values) {
                        const Batch levels = whole_weights(colours->mix(), probe)[material];
                        values = surface.heights_at(probe);
                        for (int i = 0; i < probe.count(); ++i)
                            values[i] = std::isnan(values[i]) ? values[i] : levels[i] / 255;
                    },
                .grid = grid};
    }
    if (!weights_) {
        const auto fields = std::make_shared<WholeWeights>();
        while (fields->size() < typical_colours_.size()) fields->emplace_back(grid);
        for_each_band(job, Bands::of(grid.height, grid.width, 1 << 14), [&](Band band) {
            for (int row = band.begin; row < band.end; ++row) {
                for (int column = 0; column < grid.width; column += batch_size) {
                    const int count = std::min(batch_size, grid.width - column);
                    const std::vector<Batch> levels =
                        whole_weights(colours_->mix(), Probe(row, column, count));
                    for (std::size_t index = 0; index < levels.size(); ++index)
                        std::copy_n(levels[index].begin(), count,
                                    &(*fields)[index].row(row)[column]);
                }
            }
        });
        weights_ = fields;
    }
    return {.read_values =
                [=, weights = weights_](const Probe& probe, Batch& values) {
                    const std::uint8_t* levels =
                        &(*weights)[material].row(probe.row())[probe.column()];
                    for (int i = 0; i < probe.count(); ++i)
                        values[i] = static_cast<float>(levels[i]) / 255;
                },
            .grid = grid};
}

Map MaterialRasters::four_weights_map(std::size_t first) const {
    const auto read = [=, colours = colours_, surface = surface_](const Probe& probe,
                                                                  Rgba* weights) {
        std::vector<Batch> levels = whole_weights(colours->mix(), probe);
        levels.resize(first + 4);
        const Batch heights = surface.heights_at(probe);
        for (int i = 0; i < probe.count(); ++i) {
            const auto level = [&](std::size_t channel) {
                return static_cast<std::uint8_t>(levels[first + channel][i]);
            };
            weights[i] =
                std::isnan(heights[i]) ? Rgba{} : Rgba{level(0), level(1), level(2), level(3)};
        }
    };
    return {.read_colours = read, .grid = surface_.grid()};
}

Raster MaterialRasters::control_raster(const OptionalLayout& layout) const {
    const auto read = [colours = colours_](const Probe& probe, Rgba* texels) {
        const std::vector<Batch> levels = whole_weights(colours->mix(), probe);
        for (int i = 0; i < probe.count(); ++i)
            texels[i] = std::bit_cast<Rgba>(control_bits(levels, i));
    };
    // Some of these bits would be NaNs and denormals, so they travel as bytes and never as floats.
    Raster raster = colour_raster({.read_colours = read, .grid = surface_.grid()}, layout, 4);
    raster.channels = 1;
    raster.type = SampleType::float32;
    raster.holds_bits = true;
    return raster;
}

/// The land's own colour over that of the textures there.
Map MaterialRasters::tint_map() const {
    const auto read = [colours = colours_, typical = typical_colours_](const Probe& probe,
                                                                       Rgba* tints) {
        const Habitats habitats = colours->mix().standard().at(probe);
        const std::vector<Batch> weights = colours->mix().weights(probe, habitats);
        colours->paint(probe, habitats, weights, tints);
        std::array<Batch, 3> textured{};
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const std::array<float, 3> colour = channels_of(typical[index], tint_headroom);
            for (std::size_t channel = 0; channel < 3; ++channel) {
                for (int i = 0; i < probe.count(); ++i)
                    textured[channel][i] += weights[index][i] * colour[channel];
            }
        }
        for (int i = 0; i < probe.count(); ++i) {
            const auto over = [&](float own, std::size_t channel) {
                return nearest_level(255 * own / std::max(textured[channel][i], 1.0F));
            };
            tints[i] = {over(tints[i].red, 0), over(tints[i].green, 1), over(tints[i].blue, 2),
                        neutral_roughness};
        }
    };
    return {.read_colours = read, .grid = surface_.grid()};
}

Raster MaterialRasters::texture_raster(std::size_t material, int channels,
                                       bool is_tinted_later) const {
    const Material& own = colours_->mix().materials()[material];
    const std::array<float, 3> colour =
        channels_of(typical_colours_[material], is_tinted_later ? tint_headroom : 1);
    const auto read = [=, detail = detail_of(own.look, own.texture)](int row, int column, int count,
                                                                     void* samples) {
        auto* out = static_cast<std::uint8_t*>(samples);
        for (const Rgba& texel :
             std::span(detail->texels).subspan(row * detail_side + column, count)) {
            const auto level = [&](float factor, std::size_t channel) {
                return nearest_level(colour[channel] * factor / detail_mean);
            };
            const Rgba pixel{level(texel.red, 0), level(texel.green, 1), level(texel.blue, 2),
                             texel.alpha};
            std::memcpy(out, &pixel, channels);
            out += channels;
        }
    };
    const double texel = own.texture_size / detail_side;
    return {.size = {detail_side, detail_side},
            .channels = channels,
            .scale = {.cell_x = texel, .cell_y = texel},
            .read_run = read,
            .is_srgb = true};
}

} // namespace cratona
