#include "api/new_layer.hpp"
#include "api/region_edits.hpp"
#include "api/source.hpp"
#include "base/memory.hpp"
#include "export/export.hpp"
#include "export/map_raster.hpp"

#include <cratona/project.hpp>

namespace cratona {

struct Project::State {
    static constexpr std::size_t cache_budget = std::size_t{256} << 20;

    Evaluator evaluator{cache_budget};
    Source source;
};

Project::Project() : state_(std::make_unique<State>()) {}

Project::Project(const std::string& source, bool as_planet) : Project() {
    state_->source = open_source(Job(), state_->evaluator.cache(), source, as_planet);
}

Project::Project(Project&& other) noexcept = default;
Project& Project::operator=(Project&& other) noexcept = default;
Project::~Project() = default;

std::string Project::add_layer(std::string_view type) {
    return add_suited_layer(Job(), state_->evaluator, state_->source.document, type);
}

void Project::cut_region(double latitude_or_east, double longitude_or_south, double kilometres) {
    Document& document = state_->source.document;
    document = cratona::cut_region(document, square_as_typed(document.world(), latitude_or_east,
                                                             longitude_or_south, kilometres));
}

void Project::open_region(std::string_view name) {
    state_->source.document = opened(state_->source.document, name);
}

void Project::open_parent() {
    state_->source.document = topmost(state_->source.document);
}

void Project::set(std::string_view address, std::string_view value) {
    Document edited = state_->source.document;
    edited.set(address, value);
    check_regions(edited, state_->source.document);
    state_->source.document = std::move(edited);
}

std::string Project::get(std::string_view address) const {
    return format_value(state_->source.document.value(address));
}

Heightmap Project::render() const {
    Document document = state_->source.document;
    document.check();
    const FollowedSource followed = follow_source(Job(), state_->evaluator.cache(), document);
    const World world = document.world();
    require_memory(
        static_cast<double>((world.grid().samples() + world.size.area()) * sizeof(float)),
        "This heightmap");
    const Surface surface(state_->evaluator.render(Job(), document, world.grid()), world);
    const Raster raster = float_raster(scalar_map("height").derive(Job(), surface),
                                       layout_for(world.grid(), world.size.width, {}), false);

    Heightmap map{raster.size.width, raster.size.height, raster.scale.cell_x, raster.scale.cell_y,
                  std::vector<float>(raster.size.area())};
    for_each_band(Job(), Bands::of(map.height, map.width), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) {
            raster.read_row(row, &map.heights[Size{map.width, row}.area()]);
        }
    });
    return map;
}

std::vector<std::string> Project::write(const ExportRequest& request) const {
    Document document = state_->source.document;
    document.check();
    const FollowedSource followed = follow_source(Job(), state_->evaluator.cache(), document);
    std::vector<std::string> warnings =
        Export(std::move(document), request).run(Job(), state_->evaluator).warnings;
    if (const auto& note = followed.note ? followed.note : state_->source.followed.note)
        warnings.insert(warnings.begin(), *note);
    return warnings;
}

} // namespace cratona
