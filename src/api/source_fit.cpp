#include "api/source_fit.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "layers/import_layer.hpp"

#include <cmath>

namespace cratona {
namespace {

/// Parameters of the world. The import layer records each as `fitted_NAME`.
constexpr std::array<std::string_view, 4> fitted_names{"size", "extent", "aspect", "radius"};

std::string record_of(std::string_view name) {
    return fmt::format("fitted_{}", name);
}

/// The settings of a world that has exactly the file's samples and spacing.
Settings world_for(const HeightFile& file, const std::string& shape) {
    Settings world(world_schema());
    const Size size = file.size();
    world.set("size", size);
    // A picture that gives no spacing keeps the default extent, and square cells.
    const HeightFile::Cell cell = file.cell.value_or(HeightFile::Cell{1, 1});
    const double length_x = cell.x * (size.width - 1);
    const double length_y = cell.y * (size.height - 1);
    if (file.cell) world.set("extent", std::max(length_x, length_y));
    world.set("aspect", length_x / length_y);
    if (file.planet_radius) world.set("radius", *file.planet_radius);
    set_world_value(world, "shape", shape);
    return world;
}

/// The map coordinates of its corner; empty if it has none.
std::string corner_of(const HeightFile& file) {
    if (!file.place) return {};
    const auto& transform = file.place->georeference.transform;
    return fmt::format("{:.12g} {:.12g}", transform[0], transform[3]);
}

void record(const Settings& fit, const std::string& corner, Settings& import) {
    for (const std::string_view name : fitted_names) import.set(record_of(name), fit[name]);
    import.set("fitted_corner", corner);
}

/// For a project with no record. A world that is made for a file has a size with two sides.
bool may_be_made_for_another(const Settings& world, const Settings& fit) {
    return std::get<Size>(world["size"]).height > 0 && world["size"] != fit["size"] &&
           world["extent"] != fit["extent"];
}

bool has_the_cells_of(const HeightFile& file, const Grid& grid) {
    const auto agree = [](double a, double b) { return std::abs(a / b - 1) < 1e-6; };
    return file.cell && agree(grid.cell_x, file.cell->x) && agree(grid.cell_y, file.cell->y);
}

std::string following_note(const std::string& name, const World& now) {
    if (now.is_planet()) {
        return say(
            "The source has changed, and the planet follows {}: {} samples round, and "
            "{:.8g} m in radius.",
            name, now.size.width, now.radius);
    }
    return say(
        "The source has changed, and the world follows {}: {}x{} samples over {:.6g} by "
        "{:.6g} m.",
        name, now.size.width, now.size.height, now.grid().length_x(), now.grid().length_y());
}

/// Starts the record of a project that has none, and returns what the user should know.
std::optional<std::string> start_record(const HeightFile& file, const Settings& fit,
                                        Document& document) {
    const Settings& world = document.world_settings;
    Settings& import = document.layers.front().settings;
    const bool is_in_doubt = may_be_made_for_another(world, fit);
    if (is_in_doubt && has_the_cells_of(file, document.world().grid())) {
        record(world, corner_of(file), import);
        return std::nullopt;
    }
    if (is_in_doubt || (world["extent"] == fit["extent"] && world["aspect"] == fit["aspect"]))
        record(fit, corner_of(file), import);
    if (!is_in_doubt || !file.place) return std::nullopt;
    return say(
        "The source has other measures than the world, so it is stretched and loses its "
        "coordinate system. If it has changed, set world.size={}, world.extent={} and "
        "world.aspect={}.",
        format_value(fit["size"]), format_value(fit["extent"]), format_value(fit["aspect"]));
}

} // namespace

bool starts_from_a_file(const Document& document) {
    if (document.layers.empty()) return false;
    const Layer& lowest = document.layers.front();
    return lowest.type->name == "import" && lowest.visible() && !is_stamp(lowest.settings);
}

bool are_made_for_one_file(const Document& a, const Document& b) {
    if (!starts_from_a_file(a) || !starts_from_a_file(b)) return false;
    const Settings& first = a.layers.front().settings;
    const Settings& second = b.layers.front().settings;
    return first["file"] == second["file"] && read_options_of(first) == read_options_of(second);
}

void fit_world(Document& document, const HeightFile& file) {
    const Settings fit = world_for(file, document.world_settings.text("shape"));
    for (const std::string_view name : fitted_names) document.world_settings.set(name, fit[name]);
    record(fit, corner_of(file), document.layers.front().settings);
}

FollowedSource follow_source(const Job& job, Cache& cache, Document& document) {
    if (!starts_from_a_file(document)) return {};
    Settings& import = document.layers.front().settings;
    FollowedSource followed;
    try {
        followed.file = load_import(job, cache, import);
    } catch (const Error&) {
        return {};
    }

    Settings& world = document.world_settings;
    const Settings fit = world_for(*followed.file, world.text("shape"));
    const auto has_a_record = [&] { return import["fitted_size"] != Value(Automatic()); };
    if (!has_a_record()) followed.note = start_record(*followed.file, fit, document);
    if (!has_a_record()) return followed;

    const Grid before = document.world().grid();
    const std::string corner = corner_of(*followed.file);
    const bool has_moved = !corner.empty() && corner != import.text("fitted_corner");
    for (const std::string_view name : fitted_names) {
        if (world[name] == import[record_of(name)]) world.set(name, fit[name]);
    }
    record(fit, corner, import);

    const std::string name = std::filesystem::path(import.text("file")).filename().string();
    if (document.world().grid() != before) {
        followed.note = following_note(name, document.world());
    } else if (has_moved) {
        followed.note =
            say("The source has changed, and the world follows {} to another place.", name);
    }
    return followed;
}

} // namespace cratona
