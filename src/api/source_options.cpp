#include "api/source_options.hpp"

#include "api/assignments.hpp"
#include "api/my_map.hpp"
#include "api/new_layer.hpp"
#include "api/region_edits.hpp"
#include "api/shape_import.hpp"
#include "api/shapes.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/readable_formats.hpp"
#include "layers/import_reading.hpp"
#include "layers/layers.hpp"

#include <sstream>

namespace cratona {
namespace {

/// A layer that follows the heights below it is suited to them as the assignments will leave them.
void add_layer(const Job& job, Evaluator& evaluator, Document& document, const std::string& type,
               const std::vector<std::string>& assignments) {
    if (layer_type(type).drawn) {
        Document finished = as_assigned(document, assignments);
        const std::string id = add_suited_layer(job, evaluator, document, type);
        document.layer(id).settings =
            finished.layer(add_suited_layer(job, evaluator, finished, type)).settings;
        return;
    }
    if (layer_type(type).suit_land == nullptr) {
        add_suited_layer(job, evaluator, document, type);
        return;
    }
    Document finished = as_assigned(document, assignments);
    add_suited_layer(job, evaluator, finished, type);
    document.layers.push_back(finished.layers.back());
}

/// Shapes, too, are laid on the world and suited to the land as the assignments will leave those.
void add_shapes(const Job& job, Evaluator& evaluator, Document& document, const ShapeSource& source,
                std::vector<std::string> assignments, const Warn& warn) {
    // That turns the finished land over, shapes and all.
    std::erase_if(assignments, [](const std::string& text) { return sets(text, "world.invert"); });
    const LayerType* usual = source.kind ? &shape_type_named(*source.kind) : nullptr;
    const ShapeFile file = read_shape_file(job, source.file);
    if (usual != nullptr && count_without_kind(file) == 0)
        warn(say("--shapes-as has no effect: every shape of \"{}\" says its kind.", source.file));
    Document finished = as_assigned(document, assignments);
    const ImportedShapes imported = import_shapes(job, evaluator, finished, file, usual);
    std::ranges::for_each(imported.notes, warn);

    // The earlier layers get their assignments only once, with all the others.
    std::vector<std::string> for_world;
    std::ranges::copy_if(assignments, std::back_inserter(for_world),
                         [](const std::string& text) { return is_for(text, world_id); });
    assign_quietly(document, for_world);
    for (Layer& earlier : document.layers) {
        Layer& later = finished.layer(earlier.id);
        earlier.put_in_group(later.group());
        later = std::move(earlier);
    }
    document = std::move(finished);
}

/// Anything else is a name.
bool gives_a_square(const Document& project, const std::string& text) {
    const auto has_it = [&](const ListedRegion& region) { return same_name(region.name, text); };
    return std::ranges::none_of(regions_in(project), has_it) &&
           text.find(',') != std::string::npos &&
           parse_quantity(text.substr(0, text.find(',')), "m").has_value();
}

RegionSquare square_from(const std::string& text, const World& parent) {
    std::vector<std::optional<double>> numbers;
    std::istringstream parts(text);
    for (std::string part; std::getline(parts, part, ',');)
        numbers.push_back(parse_quantity(part, numbers.size() == 2  ? "km"
                                               : parent.is_planet() ? ""
                                                                    : "m"));
    if (numbers.size() != 3 || !numbers[0] || !numbers[1] || !numbers[2]) {
        fail_usage("--region must be {} with decimal points, such as {}, not \"{}\".",
                   parent.is_planet() ? "LAT,LON,KM" : "EAST,SOUTH,KM",
                   parent.is_planet() ? "46.5,-8,30" : "200,-150.5,0.5", text);
    }
    return square_as_typed(parent, *numbers[0], *numbers[1], *numbers[2]);
}

/// Opens what the options name, and returns the squares that are yet to be cut from that.
std::vector<std::string> open_named(Document& document, const SourceOptions& options) {
    if (options.parent || options.planet || !options.regions.empty()) document = topmost(document);
    const auto is_a_square = [&](const std::string& text) {
        return gives_a_square(document, text);
    };
    const auto squares = std::ranges::find_if(options.regions, is_a_square);
    for (auto name = options.regions.begin(); name != squares; ++name)
        document = opened(document, *name);
    if (!std::all_of(squares, options.regions.end(), is_a_square))
        fail_usage("Give a region's name before the --region that cuts a new one from it.");
    return {squares, options.regions.end()};
}

/// Sets what is the parent's before the cut: its layers, and its world but for the size. Returns
/// the other assignments.
std::vector<std::string> cut(Document& document, const std::vector<std::string>& squares,
                             const SourceOptions& options, const Warn& warn) {
    std::vector<std::string> for_parent;
    std::vector<std::string> for_region;
    for (const std::string& text : options.assignments) {
        const auto names = [&](std::string_view id) { return is_for(text, id); };
        const bool is_parents = names(world_id)
                                    ? !sets(text, "world.size")
                                    : is_for_a_layer_of(document, text) && !names("region") &&
                                          std::ranges::none_of(options.added_layers, names);
        (is_parents ? for_parent : for_region).push_back(text);
    }
    std::ranges::for_each(assign_all(document, for_parent), warn);
    for (const std::string& text : squares)
        document = cut_region(document, square_from(text, document.world()));
    return for_region;
}

/// `--size` gives a RAW file's own if it has two sides that the file's length bears out.
bool size_fits_raw_file(const SourceOptions& options) {
    if (!options.size || !is_raw_file(options.source)) return false;
    const Size size = std::get<Size>(
        parse_value(find_named(world_schema(), "size", "parameter"), *options.size, "--size"));
    std::error_code missing;
    const std::size_t sample_bytes = extension_of(options.source) == ".r32" ? 4 : 2;
    return size.area() * sample_bytes == std::filesystem::file_size(options.source, missing);
}

/// What the options say about how a height file is to be read.
ParamTexts reading_in(const SourceOptions& options) {
    ParamTexts reading;
    if (options.raw_size ? may_be_raw(options.source) : size_fits_raw_file(options)) {
        const Param& param = find_named(layer_type("import").schema, "raw_size", "parameter");
        const std::string size = options.raw_size.value_or(options.size.value_or(""));
        reading.emplace_back(param.name, format_value(parse_value(param, size, "--raw-size")));
    }
    std::vector<std::string_view> names{"high"};
    for (const Param& param : reading_params()) names.push_back(param.name);
    for (const std::string& text : options.assignments) {
        const auto equals = text.find('=');
        for (const std::string_view name : names) {
            if (equals != std::string::npos && sets(text, fmt::format("import.{}", name)))
                reading.emplace_back(name, trimmed(std::string_view(text).substr(equals + 1)));
        }
    }
    return reading;
}

/// A freeze that a command adds keeps the land that this command makes.
void freeze_as_finished(const Document& opened, Document& document) {
    LayerIds added;
    for (const Layer& layer : document.layers) {
        if (is_a_freeze(layer) && opened.find(layer.id) == nullptr) added.push_back(layer.id);
    }
    for (const std::string& id : added) freeze_again(document, id);
}

Source opened_as_named(const Job& job, Cache& cache, const SourceOptions& options,
                       const Warn& warn) {
    const bool as_planet = options.planet && !names_a_recipe(options.source);
    if (as_planet && is_a_drawn_map(job, cache, options.source))
        warn(
            "This looks like a drawn map, and --planet takes its brightness as height. For the "
            "world that it shows, use --sketch planet.");
    try {
        Source source = open_source(job, cache, options.source, as_planet, reading_in(options));
        if (source.file) std::ranges::for_each(source.file->notes, warn);
        return source;
    } catch (const RawSizeNeeded& error) {
        fail("{} Use --raw-size WxH.", error.what());
    }
}

Source from_a_drawn_map(const Job& job, Cache& cache, const SourceOptions& options) {
    const MapUse use = map_use_named(options.sketch.value_or(""));
    if (names_a_recipe(options.source))
        fail_usage(
            "--sketch is for a picture. To put one into a preset or a project, use --add sketch.");
    if (options.planet && use == MapUse::flat)
        fail_usage("--sketch flat makes flat land. Leave out --planet.");
    const MyMap map = read_my_map(job, cache, options.source);
    const auto gives_a_key = [](const std::string& text) { return sets(text, "sketch.key"); };
    if (!map.doubt.empty() && std::ranges::none_of(options.assignments, gives_a_key))
        fail("{}", map.doubt);
    return {world_from(map, use)};
}

} // namespace

Source open_with_options(const Job& job, Evaluator& evaluator, const SourceOptions& options,
                         const Warn& warn) {
    Cache& cache = evaluator.cache();
    if (options.raw_size && !may_be_raw(options.source))
        warn("--raw-size has no effect: it is for RAW files.");
    const bool reshapes = options.planet && names_a_recipe(options.source);
    Source source = options.sketch ? from_a_drawn_map(job, cache, options)
                                   : opened_as_named(job, cache, options, warn);
    if (source.followed.note) warn(*source.followed.note);

    Document& document = source.document;
    for (const std::string& name : options.removed_regions)
        document = without_region(document, name);
    const std::vector<std::string> squares = open_named(document, options);
    if (reshapes) {
        std::vector<std::string> shaping{"world.shape=planet"};
        std::ranges::copy_if(options.assignments, std::back_inserter(shaping), sets_a_measure);
        assign_quietly(document, shaping);
    }
    if (options.seed) document.set("world.seed", *options.seed);
    if (options.invert) document.set("world.invert", "true");
    const auto assignments =
        squares.empty() ? options.assignments : cut(document, squares, options, warn);
    if (options.size)
        document.set("world.size", format_value(parse_value(document.param("world.size"),
                                                            *options.size, "--size")));
    const Document opened = document;
    for (std::size_t added = 0; added <= options.added_layers.size(); ++added) {
        for (const ShapeSource& shapes : options.shapes) {
            if (shapes.layers_before == added)
                add_shapes(job, evaluator, document, shapes, assignments, warn);
        }
        if (added < options.added_layers.size())
            add_layer(job, evaluator, document, options.added_layers[added], assignments);
    }
    std::ranges::for_each(assign_all(document, assignments), warn);
    // An assignment may have named another file.
    source.followed = follow_source(job, cache, document);
    freeze_as_finished(opened, document);
    if (source.followed.note) warn(*source.followed.note);
    return source;
}

} // namespace cratona
