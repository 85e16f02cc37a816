#include "api/source_fit.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "layers/import_layer.hpp"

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
    const auto set_number = [&](std::string_view name, double number) {
        const Range limits = find_named(world_schema(), name, "parameter").limits;
        world.set(name, std::clamp(number, limits.low, limits.high));
    };
    const Size size = file.size();
    world.set("size", size);
    // A picture that gives no spacing keeps the default extent, and square cells.
    const HeightFile::Cell cell = file.cell.value_or(HeightFile::Cell{1, 1});
    const double length_x = cell.x * (size.width - 1);
    const double length_y = cell.y * (size.height - 1);
    if (file.cell) set_number("extent", std::max(length_x, length_y));
    set_number("aspect", length_x / length_y);
    if (file.planet_radius) set_number("radius", *file.planet_radius);
    set_world_value(world, "shape", shape);
    return world;
}

void record(const Settings& fit, Settings& import) {
    for (const std::string_view name : fitted_names) import.set(record_of(name), fit[name]);
}

bool starts_from_a_file(const Document& document) {
    if (document.layers.empty()) return false;
    const Layer& lowest = document.layers.front();
    return lowest.type->name == "import" && lowest.visible() && !is_stamp(lowest.settings);
}

} // namespace

bool are_made_for_one_file(const Document& a, const Document& b) {
    const auto agree_on = [&](std::string_view name) {
        return a.layers.front().settings[name] == b.layers.front().settings[name];
    };
    return starts_from_a_file(a) && starts_from_a_file(b) && agree_on("file") &&
           agree_on("raw_size");
}

void fit_world(Document& document, const HeightFile& file) {
    const Settings fit = world_for(file, document.world_settings.text("shape"));
    for (const std::string_view name : fitted_names) document.world_settings.set(name, fit[name]);
    record(fit, document.layers.front().settings);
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
    if (import["fitted_size"] == Value(Automatic())) {
        // With no record, only a world that has the file's ground is known to be made for it.
        if (world["extent"] == fit["extent"] && world["aspect"] == fit["aspect"])
            record(fit, import);
        return followed;
    }
    const Grid before = document.world().grid();
    for (const std::string_view name : fitted_names) {
        if (world[name] == import[record_of(name)]) world.set(name, fit[name]);
    }
    record(fit, import);

    const World now = document.world();
    if (now.grid() == before) return followed;
    const std::string name = std::filesystem::path(import.text("file")).filename().string();
    followed.note = now.is_planet() ? say("{} has changed, and the planet follows it: {} samples "
                                          "round, and {:.8g} m in radius.",
                                          name, now.size.width, now.radius)
                                    : say("{} has changed, and the world follows it: {}x{} samples "
                                          "over {:.6g} by {:.6g} m.",
                                          name, now.size.width, now.size.height,
                                          now.grid().length_x(), now.grid().length_y());
    return followed;
}

} // namespace cratona
