#include "export/plan.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "cover/detail.hpp"
#include "document/project_file.hpp"
#include "export/delivery.hpp"
#include "export/file_names.hpp"
#include "export/manifest.hpp"
#include "export/plan_warnings.hpp"
#include "export/request_checks.hpp"
#include "export/sample_choice.hpp"
#include "export/stand_ins.hpp"
#include "export/streaming.hpp"
#include "formats/own_files.hpp"

#include <utility>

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

World sized_world(Document document, const ExportRequest& request) {
    if (request.size.empty()) return document.world();
    if (World world = document.world(); world.is_tiled && outgrows_a_world(request)) {
        world.size = streamed_size(request.size);
        return world;
    }
    document.set_value("world.size",
                       parse_value(document.param("world.size"), request.size, "The size"));
    return document.world();
}

class Planner {
public:
    Planner(const Document& document, const ExportRequest& request)
        : document_(document), request_(request), world_(sized_world(document, request)) {
        plan_.grid = plan_.rendered = world_.grid_within(largest_streamed_size);
        plan_.map_width = world_.size.width;
        if (request.tiles) plan_.tiles = {request.tiles->columns, request.tiles->rows};
        plan_.engine = engine_of(request);
        if (has_engine_terrain() && request.size.empty()) {
            const Size size = plan_.engine->nearest_size(plan_.grid, plan_.tiles);
            if (size != Size{plan_.grid.width, plan_.grid.height})
                plan_.grid = plan_.grid.with_size(size);
        }
        std::vector<fs::path> outputs = request.outputs;
        const auto folders =
            std::stable_partition(outputs.begin(), outputs.end(), std::not_fn(names_a_folder));
        std::for_each(outputs.begin(), folders,
                      [&](const fs::path& output) { add_output(output); });
        add_instructions();
        std::for_each(folders, outputs.end(), [&](const fs::path& output) { add_folder(output); });
        settle_streaming();
    }

    ExportPlan take() { return std::move(plan_); }

private:
    [[nodiscard]] bool has_engine_terrain() const {
        return plan_.engine != nullptr && !plan_.engine->takes_a_model() && !world_.is_planet();
    }

    void settle_streaming() {
        plan_.not_streamed = why_not_streamed(document_, plan_);
        if (plan_.streams()) {
            plan_.rendered = plan_.grid;
        } else if (request_.part) {
            fail_usage("--part is for an export that is made tile by tile. This one is not: {}.",
                       plan_.not_streamed);
        } else if (!world_.is_planet() &&
                   std::max(plan_.grid.width, plan_.grid.height) > largest_flat_size) {
            fail_usage(
                "Those tiles would have more than {} samples along a side. They cannot be made one "
                "by one: {}.",
                largest_flat_size, plan_.not_streamed);
        }
    }

    void add_output(const fs::path& output) {
        if (extension_of(output) == project_extension) {
            add_text_file(output, FileRole::project);
            plan_.files.back().text = format_project(document_, output);
            return;
        }
        const Format& format = require_format(output);
        ExportRequest request = request_;
        if (plan_.engine != nullptr && plan_.engine->takes_a_model() && request.maps.empty() &&
            format.is_raster() && output.string().find("{map}") != std::string::npos)
            request.maps = texture_set_of(world_);
        add_files(output, kinds_of_files(document_, request, format));
    }

    void add_folder(const fs::path& folder) {
        if (plan_.engine == nullptr)
            fail_usage("\"{}\" is a folder. Name a file in it, or add --for ENGINE to fill it.",
                       folder.string());
        folder_ = plain_path(folder);
        delivered_ = delivered_files(folder_);
        stand_ins_.forget();
        const std::size_t first = plan_.files.size();
        for (const DeliveredSet& set : delivered_sets(document_, request_)) {
            if (set.is_tiled) {
                add_files(set.pattern, set.kinds);
                continue;
            }
            const Size tiles = std::exchange(plan_.tiles, {1, 1});
            add_files(set.pattern, set.kinds);
            plan_.tiles = tiles;
        }
        // A script that the user has adapted, or that the engine has rewritten, serves as it is.
        for (const EngineText& text : plan_.engine->texts) {
            const fs::path path = folder_ / stand_ins_.named_in(text.name);
            if (std::error_code absent; fs::exists(path, absent) && !is_delivered(path)) continue;
            add_text_file(path, FileRole::companion);
            plan_.files.back().text = stand_ins_.named_in(text.text);
        }
        add_text_file(manifest_path(folder_), FileRole::manifest);
        add_text_file(spared(folder_ / page_name), FileRole::instructions);
        plan_.files.back().text =
            stand_ins_.named_in(delivery_page(document_, *plan_.engine, plan_.grid));
        for (PlannedFile& file : std::span(plan_.files).subspan(first)) file.is_delivered = true;
        plan_.folders.push_back(folder_);
        std::ranges::copy(delivered_, std::back_inserter(plan_.delivered_before));
    }

    [[nodiscard]] bool is_delivered(const fs::path& file) const {
        return std::ranges::count(delivered_, file) > 0;
    }

    /// In an engine's folder, all but what an earlier export left there is the user's.
    fs::path spared(const fs::path& path) {
        return folder_.empty()
                   ? path
                   : stand_ins_.path_for(path, std::bind_front(&Planner::is_delivered, this));
    }

    [[nodiscard]] Size whole_size(const FileKind& kind, const OptionalLayout& layout) const {
        if (kind.holding == Holding::texture) return {detail_side, detail_side};
        if (layout) return layout->size;
        const Size own{plan_.grid.width, plan_.grid.height};
        return kind.holding == Holding::four_weights ? splat_size(own, plan_.tiles) : own;
    }

    void add_files(const fs::path& output, const std::vector<FileKind>& kinds) {
        const FileKind& first = kinds.front();
        if (plan_.tiles.area() > 1 && !applies(Option::tiles, first)) {
            fail_usage(
                "\"{}\" holds a globe, or the waters or objects of the whole world, and cannot "
                "be cut into tiles. Export it without them.",
                output.string());
        }
        const int faces = first.layout.kind == LayoutKind::faces ? 6 : 1;
        const OptionalLayout layout = layout_for(plan_.grid, plan_.map_width, first.layout);
        const bool may_need_a_note =
            first.format->projection_note != nullptr && first.layout.kind == LayoutKind::projected;
        projection_note_ =
            may_need_a_note ? first.format->projection_note(*layout->georeference) : "";

        const std::string pattern =
            checked_pattern(output.string(), kinds, faces, plan_.tiles, plan_.engine);
        for (const FileKind& kind : kinds) {
            for (PlannedFile file{kind}; file.face < faces; ++file.face) {
                std::string name = named_for(pattern, kind);
                if (faces > 1) name = replaced(name, "{face}", cube_faces[file.face].name);
                add_tiles(file, name, whole_size(kind, layout));
            }
        }
    }

    [[nodiscard]] SampleRect window_of(const PlannedFile& file, Size whole, int x, int y) const {
        const Size tiles = plan_.tiles;
        // One file of a size that the user gives has exactly that size.
        if (has_engine_terrain() && plan_.engine->tile_size != nullptr &&
            (file.format->is_raster() || file.format->lies_over_a_picture) &&
            file.holding != Holding::texture && (tiles.area() > 1 || request_.size.empty())) {
            const auto [width, height] = plan_.engine->tile_size(whole, tiles);
            return {0, x * width, y * height, (x + 1) * width, (y + 1) * height};
        }
        const auto edge = [](int tile, int count, int samples) {
            return tile * (samples - 1) / count;
        };
        return {0, edge(x, tiles.width, whole.width), edge(y, tiles.height, whole.height),
                edge(x + 1, tiles.width, whole.width) + 1,
                edge(y + 1, tiles.height, whole.height) + 1};
    }

    void add_tiles(PlannedFile file, const std::string& pattern, Size whole) {
        const Size tiles = plan_.tiles;
        if (tiles.width >= whole.width || tiles.height >= whole.height) {
            fail_usage("{}x{} samples are too few for {}x{} tiles.", whole.width, whole.height,
                       tiles.width, tiles.height);
        }
        file.whole = whole;
        if (folder_.empty() && tile_name(pattern, 0, 0, 1) != pattern) {
            plan_.tile_patterns.push_back(goes_beside_raw(file) ? beside_raw(pattern, file).string()
                                                                : pattern);
        }
        const bool from_south = plan_.engine != nullptr && plan_.engine->counts_from_south;
        const bool is_sorted = plan_.engine != nullptr && plan_.engine->takes_tiles_in_name_order;
        const int last = std::max(tiles.width, tiles.height) - 1;
        const auto digits = is_sorted ? static_cast<int>(std::to_string(last).size()) : 1;
        for (int y = 0; y < tiles.height; ++y) {
            for (int x = 0; x < tiles.width; ++x) {
                file.window = window_of(file, whole, x, from_south ? tiles.height - 1 - y : y);
                file.tile = y * tiles.width + x;
                file.path = spared(folder_ / tile_name(pattern, x, y, digits));
                if (file.format->kind == FormatKind::table) {
                    plan_.files.push_back(file);
                } else if (file.format->is_model()) {
                    add_model(file);
                } else {
                    add_raster(file);
                }
            }
        }
    }

    static fs::path beside_raw(fs::path path, const FileKind& file) {
        return path.replace_extension(file.holding == Holding::control ? ".exr" : ".png");
    }

    /// A RAW file holds only heights for an engine, and never colours. Those go into a PNG.
    [[nodiscard]] bool goes_beside_raw(const PlannedFile& file) const {
        return file.format->is_raw && file.map->name != "height" &&
               (plan_.engine != nullptr || (file.is_colour() && request_.maps.size() > 1));
    }

    /// For a file that the user did not name.
    fs::path unnamed(const fs::path& path) {
        return stand_ins_.path_for(path, is_written_by_cratona);
    }

    std::string companion_of(const fs::path& model, std::string_view ending) {
        return unnamed(model.parent_path() / companion_name(model, ending)).filename().string();
    }

    void add_raster(PlannedFile file) {
        if (goes_beside_raw(file)) {
            file.path = unnamed(beside_raw(file.path, file));
            file.format = &require_format(file.path);
        }
        const Format& format = *file.format;
        choose_raster_samples(file, request_, plan_.engine);
        file.starts_in_the_south =
            format.is_raw && plan_.engine != nullptr && plan_.engine->counts_from_south;
        plan_.files.push_back(file);
        if (!projection_note_.empty()) {
            add_text_file(file.path.string().append(projection_note_ending), FileRole::companion);
            plan_.files.back().text = projection_note_;
        }
        if (format.is_raw && file.type == SampleType::uint16 && plan_.engine != nullptr &&
            plan_.engine->raw_note != nullptr)
            add_raw_note(file);
    }

    /// The engine takes any JSON of that name for it, so no other name will do.
    void add_raw_note(const PlannedFile& file) {
        const fs::path path = fs::path(file.path).replace_extension(".json");
        const std::string text = plan_.engine->raw_note(file.size(), extension_of(file.path));
        if (std::error_code absent; fs::exists(path, absent) && !is_own_raw_note(start_of(path))) {
            const std::string clash = say(
                "{} takes {} for the size of {}, and that is not as Cratona wrote it. Move it, or "
                "export under another name.",
                plan_.engine->label, path.filename().string(), file.path.filename().string());
            if (!text.empty()) fail_usage("{}", clash);
            plan_.warnings.push_back(clash);
        }
        if (text.empty()) return;
        add_text_file(path, FileRole::companion);
        plan_.files.back().text = text;
    }

    void add_model(PlannedFile file) {
        const bool is_scene = file.format->kind == FormatKind::scene;
        choose_model_samples(file, request_);
        file.is_mesh = !is_scene || file.layout.kind == LayoutKind::globe ||
                       (request_.simplify && applies(Option::simplify, file));

        const auto material = file.format->material;
        const bool has_texture =
            material != nullptr ||
            (applies(Option::texture, file) &&
             (request_.texture || (file.is_mesh && file.map->name != "height")));
        if (has_texture)
            file.texture_file = companion_of(file.path, extension_of(file.path) + ".png");
        if (material != nullptr) file.material_file = companion_of(file.path, ".mtl");
        plan_.files.push_back(file);

        if (has_texture) {
            PlannedFile& texture = plan_.files.emplace_back();
            texture.path = file.path.parent_path() / file.texture_file;
            texture.format = &require_format(texture.path);
            texture.map = file.map;
            texture.layout = file.layout;
            texture.window = file.window;
            texture.channels = 3;
            texture.is_texture = true;
        }
        if (material != nullptr) {
            add_text_file(file.path.parent_path() / file.material_file, FileRole::companion);
            plan_.files.back().text = material(file.texture_file);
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
            return format_for(output) != nullptr && !format_for(output)->is_model() &&
                   format_for(output)->kind != FormatKind::table;
        };
        const fs::path& output = *std::ranges::find_if(request_.outputs, is_a_raster);
        const auto is_own = [&](const fs::path& file) {
            return plan_.engine->are_instructions(start_of(file));
        };
        fs::path path = instructions_path(output, *plan_.engine);
        // An earlier target of the same name, in another format, has numbers of its own.
        for (const ExportTarget& other : targets_in(document_.exports)) {
            const fs::path& its = other.request.outputs.front();
            if (its == plain_path(output)) break;
            if (!other.name.empty() && same_name(other.request.engine, plan_.engine->name) &&
                instructions_path(its, *plan_.engine) == plain_path(path))
                path = instructions_path(fs::path(output) += extension_of(output), *plan_.engine);
        }
        add_text_file(stand_ins_.path_for(path, is_own), FileRole::instructions);
    }

    const Document& document_;
    const ExportRequest& request_;
    World world_;
    ExportPlan plan_;
    std::string projection_note_; ///< For the output at hand.
    fs::path folder_;             ///< The engine's folder at hand; empty for a named file.
    std::vector<fs::path> delivered_;
    StandIns stand_ins_{document_, plan_.warnings};
};

} // namespace

std::optional<EngineImport> ExportPlan::engine_import(Range heights) const {
    const auto file = std::ranges::find_if(files, &PlannedFile::holds_heights);
    if (file == files.end()) return std::nullopt;
    return EngineImport{{grid.width, grid.height},
                        tiles,
                        file->size(),
                        grid.cell_x,
                        grid.cell_y,
                        file->range.value_or(heights),
                        file->type == SampleType::float32,
                        file->format->is_raw};
}

ExportPlan plan_export(const Document& document, const ExportRequest& request) {
    check_request(request);
    ExportPlan plan = Planner(document, request).take();
    check_cover(document, plan.files);
    check_files(plan.files, request.simplify.has_value());
    std::ranges::move(warnings_about(document, request, plan), std::back_inserter(plan.warnings));
    return plan;
}

} // namespace cratona
