#include "export/plan.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/guarded_file.hpp"
#include "document/project_file.hpp"
#include "export/file_names.hpp"
#include "export/request_checks.hpp"
#include "formats/own_files.hpp"

namespace cratona {
namespace {

namespace fs = std::filesystem;

const Format& require_format(const fs::path& output) {
    if (const Format* format = format_for(output)) return *format;
    std::vector<std::string_view> known;
    for (const Format& format : formats()) known.push_back(format.extensions.front());
    known.push_back(project_extension);
    fail_usage("The extension of \"{}\" names no format. End it in one of: {}.", output.string(),
               joined(known));
}

World sized_world(Document document, const std::string& size) {
    if (!size.empty())
        document.set_value("world.size",
                           parse_value(document.param("world.size"), size, "The size"));
    return document.world();
}

class Planner {
public:
    Planner(const Document& document, const ExportRequest& request)
        : document_(document), request_(request), world_(sized_world(document, request.size)) {
        plan_.grid = world_.grid();
        plan_.map_width = world_.size.width;
        if (request.tiles) plan_.tiles = {request.tiles->columns, request.tiles->rows};
        if (!request.engine.empty())
            plan_.engine = &find_named(engines(), request.engine, "engine");
        if (has_engine_terrain() && request.size.empty())
            plan_.grid = plan_.engine->suited(plan_.grid, plan_.tiles);
        if (!world_.is_planet() &&
            std::max(plan_.grid.width, plan_.grid.height) > largest_flat_size) {
            fail_usage("Those tiles would have more than {} samples along a side.",
                       largest_flat_size);
        }
        for (const fs::path& output : request.outputs) add_output(output);
        add_instructions();
    }

    ExportPlan take() { return std::move(plan_); }

private:
    [[nodiscard]] bool has_engine_terrain() const {
        return plan_.engine != nullptr && !world_.is_planet();
    }

    [[nodiscard]] LayoutChoice layout_in(const Format& format) const {
        const bool prefers_a_globe = world_.is_planet() && format.kind == FormatKind::mesh;
        LayoutChoice layout{prefers_a_globe ? LayoutKind::globe : LayoutKind::equirect};
        if (!request_.layout.empty()) {
            const LayoutChoice named = layout_named(request_.layout);
            if (!world_.is_planet())
                fail_usage(
                    "A layout is for planets, and this is flat land. Add --planet to make it one.");
            const bool is_globe = named.kind == LayoutKind::globe;
            if (named.kind == LayoutKind::equirect || is_globe == format.is_model()) layout = named;
        }
        if (format.kind == FormatKind::scene && request_.classic) layout = {};
        if (world_.is_planet() && layout.takes_a_meridian())
            layout.meridian = request_.meridian.value_or(0);
        return layout;
    }

    [[nodiscard]] std::vector<const MapType*> maps_in(const Format& format) const {
        if (format.kind == FormatKind::drawing) return {&map_type("water")};
        std::vector<const MapType*> maps;
        for (const std::string& name : request_.maps) maps.push_back(&map_type(name));
        if (!maps.empty()) return maps;
        if (format.kind == FormatKind::mesh ||
            (format.kind == FormatKind::scene && request_.texture))
            return {&map_type("color")};
        const bool is_a_picture =
            format.kind == FormatKind::picture && !format.is_raw && plan_.engine == nullptr;
        return {is_a_picture ? &displayed_map(world_) : &map_type("height")};
    }

    void add_output(const fs::path& output) {
        if (extension_of(output) == project_extension) {
            add_text_file(output, FileRole::project);
            plan_.files.back().text = format_project(document_, output);
            return;
        }
        const Format& format = require_format(output);
        const auto maps = maps_in(format);
        PlannedFile file{.format = &format, .layout = layout_in(format)};
        if (format.kind == FormatKind::drawing &&
            (file.layout.kind != LayoutKind::equirect || plan_.tiles.area() > 1))
            fail_usage(
                "\"{}\" holds the whole world, and a planet as an equirect map. Leave out the "
                "layout and the tiles.",
                output.string());
        const int faces = file.layout.kind == LayoutKind::faces ? 6 : 1;
        const OptionalLayout layout = layout_for(plan_.grid, plan_.map_width, file.layout);
        const Size whole = layout ? layout->size : Size{plan_.grid.width, plan_.grid.height};
        if (plan_.tiles.area() > 1 && file.layout.kind == LayoutKind::globe)
            fail_usage("A globe cannot be cut into tiles.");

        if (format.name == "geotiff" && file.layout.kind == LayoutKind::projected)
            geotiff_note_ = geotiff_note(*layout->georeference);

        const std::string pattern =
            checked_pattern(output.string(), maps.size(), faces, plan_.tiles, plan_.engine);
        for (const MapType* map : maps) {
            file.map = map;
            for (file.face = 0; file.face < faces; ++file.face) {
                std::string name = replaced(pattern, "{map}", map->name);
                if (faces > 1) name = replaced(name, "{face}", cube_faces[file.face].name);
                add_tiles(file, name, whole);
            }
        }
    }

    void add_tiles(PlannedFile file, const std::string& pattern, Size whole) {
        const Size tiles = plan_.tiles;
        if (tiles.width >= whole.width || tiles.height >= whole.height) {
            fail_usage("{}x{} samples are too few for {}x{} tiles.", whole.width, whole.height,
                       tiles.width, tiles.height);
        }
        if (tile_name(pattern, 0, 0) != pattern) {
            plan_.tile_patterns.push_back(goes_beside_raw(file)
                                              ? fs::path(pattern).replace_extension(".png").string()
                                              : pattern);
        }
        const auto edge = [](int tile, int count, int samples) {
            return tile * (samples - 1) / count;
        };
        const bool from_south = plan_.engine != nullptr && plan_.engine->counts_from_south;
        for (int y = 0; y < tiles.height; ++y) {
            for (int x = 0; x < tiles.width; ++x) {
                file.window = {0, edge(x, tiles.width, whole.width),
                               edge(y, tiles.height, whole.height),
                               edge(x + 1, tiles.width, whole.width) + 1,
                               edge(y + 1, tiles.height, whole.height) + 1};
                file.path = tile_name(pattern, x, from_south ? tiles.height - 1 - y : y);
                if (file.format->is_model()) {
                    add_model(file);
                } else {
                    add_raster(file);
                }
            }
        }
    }

    void choose_samples(PlannedFile& file) const {
        const Format& format = *file.format;
        const bool is_height = file.map->name == "height";
        const bool has_outline = format.has_alpha && file.layout.kind == LayoutKind::projected;
        const bool shows_tints = file.map->is_tinted && format.kind == FormatKind::picture &&
                                 !format.is_raw && !request_.depth;
        if (file.map->is_colour || shows_tints) {
            const bool is_a_cross = format.has_alpha && file.layout.kind == LayoutKind::cross;
            file.channels = file.map->fills_alpha || has_outline || is_a_cross ? 4 : 3;
        } else if (format.kind != FormatKind::picture) {
            file.type = SampleType::float32;
        } else {
            const int depth =
                format.name == "r16"
                    ? 16
                    : request_.depth.value_or(is_height || format.is_raw || has_outline ? 16 : 8);
            if (format.has_16_bits && depth == 16) file.type = SampleType::uint16;
            if (has_outline) file.channels = 2;
            if (is_height) file.range = requested_range();
        }
    }

    /// A RAW file holds only heights for an engine, and never colours. Those go into a PNG.
    [[nodiscard]] bool goes_beside_raw(const PlannedFile& file) const {
        return file.format->is_raw && file.map->name != "height" &&
               (plan_.engine != nullptr || (file.map->is_colour && request_.maps.size() > 1));
    }

    /// For a file that the user did not name, which must replace none but Cratona's own.
    fs::path unnamed(const fs::path& path,
                     const std::function<bool(const fs::path&)>& is_own = is_written_by_cratona) {
        fs::path free = name_to_spare(path, [&](const fs::path& file) {
            return is_own(file) && !is_source_of(document_, file);
        });
        if (free != path) {
            plan_.warnings.push_back(
                say("{} is not as Cratona wrote it, or is in use, so it stays. {} takes its place.",
                    path.filename().string(), free.filename().string()));
        }
        return free;
    }

    std::string companion_of(const fs::path& model, std::string_view ending) {
        return unnamed(model.parent_path() / companion_name(model, ending)).filename().string();
    }

    void add_raster(PlannedFile file) {
        if (goes_beside_raw(file)) {
            file.path = unnamed(file.path.replace_extension(".png"));
            file.format = &require_format(file.path);
        }
        const Format& format = *file.format;
        if (file.map->is_colour &&
            (format.is_raw || (file.map->fills_alpha && !format.has_alpha))) {
            fail_usage("The {} map has more channels than \"{}\" can hold. Write it as a PNG.",
                       file.map->name, file.path.string());
        }

        choose_samples(file);
        if (world_.is_planet() && file.type != SampleType::float32 && !format.is_raw &&
            file.map->is_for_the_eye) {
            file.layout.graticule = request_.graticule.value_or(0);
        }
        file.starts_in_the_south =
            format.is_raw && plan_.engine != nullptr && plan_.engine->counts_from_south;
        plan_.files.push_back(file);
        if (format.name == "geotiff" && !geotiff_note_.empty()) {
            add_text_file(file.path.string().append(geotiff_note_ending), FileRole::companion);
            plan_.files.back().text = geotiff_note_;
        }
    }

    void add_model(PlannedFile file) {
        const bool is_scene = file.format->kind == FormatKind::scene;
        file.classic = is_scene && request_.classic;
        file.type = file.classic ? SampleType::uint8 : SampleType::float32;
        if (file.classic) file.range = requested_range();
        file.is_mesh = !is_scene || file.layout.kind == LayoutKind::globe ||
                       (request_.simplify && !file.classic);
        if (world_.is_planet() && file.map->is_for_the_eye && file.map->is_colour)
            file.layout.graticule = request_.graticule.value_or(0);

        const bool is_obj = file.format->name == "obj";
        const bool has_texture =
            is_obj ||
            (is_scene && (request_.texture || (file.is_mesh && file.map->name != "height")));
        if (has_texture)
            file.texture_file = companion_of(file.path, extension_of(file.path) + ".png");
        if (is_obj) file.material_file = companion_of(file.path, ".mtl");
        plan_.files.push_back(file);

        if (has_texture) {
            PlannedFile& texture = plan_.files.emplace_back();
            texture.path = file.path.parent_path() / file.texture_file;
            texture.format = &require_format(texture.path);
            texture.map = file.map;
            texture.layout = file.layout;
            texture.window = file.window;
            texture.channels = 3;
        }
        if (is_obj) {
            add_text_file(file.path.parent_path() / file.material_file, FileRole::companion);
            plan_.files.back().text = obj_material(file.texture_file);
        }
    }

    void add_text_file(const fs::path& path, FileRole role) {
        PlannedFile& file = plan_.files.emplace_back();
        file.path = path;
        file.role = role;
    }

    void add_instructions() {
        if (!has_engine_terrain() || std::ranges::none_of(plan_.files, &PlannedFile::holds_heights))
            return;
        const auto is_a_raster = [](const fs::path& output) {
            return format_for(output) != nullptr && !format_for(output)->is_model();
        };
        const fs::path& output = *std::ranges::find_if(request_.outputs, is_a_raster);
        const auto is_own = [&](const fs::path& file) {
            return plan_.engine->are_instructions(start_of(file));
        };
        add_text_file(unnamed(instructions_path(output, *plan_.engine), is_own),
                      FileRole::instructions);
    }

    [[nodiscard]] std::optional<Range> requested_range() const {
        return request_.range ? std::optional(Range{request_.range->low, request_.range->high})
                              : std::nullopt;
    }

    const Document& document_;
    const ExportRequest& request_;
    World world_;
    ExportPlan plan_;
    std::string geotiff_note_;
};

} // namespace

ExportPlan plan_export(const Document& document, const ExportRequest& request) {
    check_request(request);
    ExportPlan plan = Planner(document, request).take();
    check_files(plan.files, request.simplify.has_value());
    std::ranges::move(warnings_about(request, plan), std::back_inserter(plan.warnings));
    return plan;
}

} // namespace cratona
