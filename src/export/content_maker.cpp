#include "export/content_maker.hpp"

#include "export/feature_drawing.hpp"
#include "export/level_scene.hpp"
#include "export/map_raster.hpp"
#include "export/meshing.hpp"
#include "export/plan_warnings.hpp"
#include "export/planet_scene.hpp"
#include "export/print.hpp"
#include "export/tables.hpp"
#include "export/water_drawing.hpp"

namespace cratona {
namespace {

Raster whole_raster(const PlannedFile& file, Map map, const OptionalLayout& layout) {
    const bool keeps_voids = file.keeps_voids && map.voids;
    if (file.channels > 2) {
        Raster colours = colour_raster(map, layout, keeps_voids ? 4 : file.channels, keeps_voids);
        colours.is_srgb = file.map->is_for_the_eye;
        return colours;
    }
    if (file.type == SampleType::float32) return float_raster(map, layout, keeps_voids);
    map.scale = file.range.value_or(file.locked_range.value_or(map.scale));
    return grey_raster(map, layout, file.type, file.channels);
}

/// The place of an imported survey, for the samples of any grid over the same ground.
Georeference resampled(const SurveyPlace& place, const Grid& grid) {
    const double across = (place.size.width - 1.0) / (grid.width - 1);
    const double down = (place.size.height - 1.0) / (grid.height - 1);
    return place.georeference.moved({(1 - across) / 2, (1 - down) / 2}, {across, down});
}

/// Cuts the file's window from the whole picture, at its place on a survey's map.
void place_raster(const Surface& surface, const PlannedFile& file, Raster& raster) {
    if (const auto& place = surface.terrain().place; place && !surface.grid().is_planet())
        raster.scale.georeference = resampled(*place, surface.grid().with_size(raster.size));
    raster = raster.part(file.window, file.starts_in_the_south);
}

/// A splat map has a size of its own for the whole land, so a tile is cut from the overview's.
void place_materials(const Surface& surface, const Surface* overview, const PlannedFile& file,
                     Raster& raster) {
    if (file.holding == Holding::texture) return;
    const bool is_of_the_whole = overview != nullptr && file.holding == Holding::four_weights;
    place_raster(is_of_the_whole ? *overview : surface, file, raster);
}

/// With the black and white that the map has on the overview, if there is one.
Map map_in_scale(const Job& job, const MapName& name, const Surface& surface,
                 const MapOptions& options, const Surface* overview) {
    Map map = name.derive(job, surface, options);
    if (overview != nullptr && name->kind <= MapKind::logarithmic)
        map.scale = name.derive(job, *overview, options).scale;
    return map;
}

} // namespace

Content ContentMaker::content_of(const Job& job, const PlannedFile& file) {
    if (file.map != shown_) {
        shown_ = file.map;
        map_.reset();
        materials_ = MaterialRasters(surface_);
    }
    if (file.format->kind == FormatKind::table)
        return {.write_table = table_writer(surface_, plan_, file)};
    if (file.holding == Holding::map || file.holding == Holding::level) {
        const MapOptions options{
            .green_is_south = plan_.engine != nullptr && plan_.engine->green_is_south,
            .exaggeration = request_.exaggerate};
        if (!map_) map_ = map_in_scale(job.silent(), file.map, surface_, options, overview_);
        return content_of_map(job, file, *map_);
    }
    Content content{.raster = materials_.raster_of(job.silent(), plan_, file, layout_of(file))};
    place_materials(surface_, overview_, file, content.raster);
    return content;
}

const OptionalLayout& ContentMaker::layout_of(const PlannedFile& file) {
    if (const std::pair key(file.layout, file.face); layout_key_ != key) {
        layout_ = layout_for(plan_.grid, plan_.map_width, file.layout, file.face);
        layout_key_ = key;
    }
    return layout_;
}

Content ContentMaker::content_of_map(const Job& job, const PlannedFile& file, const Map& map) {
    const OptionalLayout& layout = layout_of(file);
    const bool is_model = file.format->is_model();
    const bool is_drawing = file.format->kind == FormatKind::drawing;
    const Map heights = scalar_map("height").derive(job, surface_);
    Raster whole = whole_raster(file, is_model || is_drawing ? heights : map, layout);
    place_raster(surface_, file, whole);

    const bool is_print = file.format->is_print;
    const bool may_be_raised =
        is_print && is_raised_to_print(plan_.grid.is_planet(), request_.print_size.has_value());
    const double usual_exaggeration =
        may_be_raised ? print_exaggeration(surface_.range(), plan_.grid) : 1;
    Content content{.raster = whole,
                    .texture_file = file.texture_file,
                    .material_file = file.material_file,
                    .classic = file.classic,
                    .exaggeration = request_.exaggerate.value_or(usual_exaggeration)};
    if (is_model && file.texture_file.empty() &&
        (!map.is_height || file.format->holds_its_texture)) {
        content.colours = colour_raster(map, layout, 3).part(file.window, false);
    }
    if (is_drawing) {
        Drawing& drawing = content.drawing.emplace(water_drawing(job.silent(), surface_, layout));
        drawing.lakes = drawing.lakes.part(file.window, false);
        draw_features(document_, surface_, layout, drawing);
    }
    if (!file.is_mesh) return content;

    const MeshOptions options{request_.simplify, content.exaggeration};
    if (file.holding == Holding::level && file.is_planet) {
        build_planet(job, surface_, map, layout_for(plan_.grid, plan_.map_width, {}).value(),
                     {.exaggeration = request_.exaggerate}, content);
        return content;
    }
    if (file.holding == Holding::level) {
        build_level(job, surface_, options, content, warnings_);
        return content;
    }
    content.mesh = file.layout.kind == LayoutKind::globe
                       ? globe_mesh(job, heights, globe_side_for(plan_.map_width), options)
                       : flat_mesh(job, content.raster, options);
    if (is_print) {
        content.print_size = request_.print_size.value_or(fitting_print_size(content));
        if (print_report_.empty()) print_report_ = print_report(file.path, content);
    }
    const std::string warning = large_scene_warning(file, content.mesh->positions.size());
    if (request_.simplify && !warning.empty()) warnings_.push_back(warning);
    return content;
}

} // namespace cratona
