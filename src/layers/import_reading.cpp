#include "layers/import_reading.hpp"

#include "base/hash.hpp"
#include "base/paths.hpp"
#include "document/world.hpp"
#include "formats/reading/readable_formats.hpp"

namespace cratona {
namespace {

constexpr Condition with_a_raw_file{
    [](const Settings& own, const World&) { return may_be_raw(own.text("file")); },
    "to a RAW file"};
constexpr Condition with_a_described_file{
    [](const Settings& own, const World&) { return !is_raw_file(own.text("file")); },
    "to other files than RAW"};

Param overruling(std::string_view name, std::string_view label, std::string_view help,
                 std::vector<Choice> choices, Condition condition = {}) {
    choices.insert(choices.begin(), {"auto", "Automatic"});
    return {.name = name,
            .label = label,
            .help = help,
            .kind = ParamKind::choice,
            .initial = "auto",
            .choices = std::move(choices),
            .condition = condition,
            .role = ParamRole::advanced};
}

std::uint64_t height_file_key(const std::string& path, const ReadOptions& options) {
    return hash_of("height file", file_key(path), options.key());
}

} // namespace

Schema reading_params() {
    return {
        {.name = "raw_size",
         .label = "RAW size",
         .help = "The samples of a RAW file, which does not say. When automatic, it must "
                 "be square.",
         .kind = ParamKind::size,
         .initial = Automatic(),
         .limits = {2, largest_flat_size},
         .condition = with_a_raw_file},
        {.name = "south_first",
         .label = "Rows run from the south",
         .help = "As in the RAW files of Unity.",
         .kind = ParamKind::toggle,
         .initial = false,
         .condition = with_a_raw_file},
        overruling("raw_type", "RAW type",
                   "The type of a RAW file's samples. Signed ones and floats are metres.",
                   {{"u8", "8 bits"},
                    {"u16", "16 bits"},
                    {"u16be", "16 bits, big-endian"},
                    {"i16", "16 bits, signed"},
                    {"i16be", "16 bits, signed, big-endian"},
                    {"f32", "Floats"}},
                   with_a_raw_file),
        overruling("encoding", "Encoding",
                   "How a picture's colours stand for heights. In rg16, red is the high byte and "
                   "green the low one.",
                   {{"brightness", "Brightness"},
                    {"terrain-rgb", "Terrain-RGB"},
                    {"terrarium", "Terrarium"},
                    {"rg16", "Red and green"}},
                   with_a_described_file),
        {.name = "variable",
         .label = "Variable",
         .help = "The variable, band, channel or column that holds the heights. For a table it can "
                 "be three columns, as east,north,height. When empty, the file's names decide.",
         .kind = ParamKind::text,
         .initial = "",
         .condition = with_a_described_file,
         .role = ParamRole::advanced},
        overruling(
            "unit", "Unit",
            "The unit of the heights. When automatic, what the file or its map says, or else "
            "metres; floats from 0 to 1 are then a picture's.",
            {{"metres", "Metres"}, {"feet", "Feet"}}),
        overruling(
            "measure", "Measure",
            "Whether the samples count up, down, or from the planet's centre.",
            {{"height", "Heights"}, {"depth", "Depths"}, {"radius", "Distances from the centre"}}),
        {.name = "no_data",
         .label = "No data",
         .help = "The number that stands for a void, as the file holds it. For none, give one that "
                 "it does not hold.",
         .initial = Automatic(),
         .limits = {-1e39, 1e39},
         .role = ParamRole::advanced},
        overruling("map_unit", "Map unit", "The unit of the file's places, and so of its cells.",
                   {{"metres", "Metres"}, {"degrees", "Degrees"}}, with_a_described_file),
        overruling("orientation", "Orientation",
                   "When automatic, the file is turned to put north at the top.",
                   {{"stored", "As it is stored"}}, with_a_described_file),
    };
}

ReadOptions read_options_of(const Settings& import) {
    ReadOptions options{.unit = import.choice<HeightUnit>("unit"),
                        .measure = import.choice<Measure>("measure"),
                        .no_data = import.number_unless_automatic("no_data"),
                        .has_a_given_top = import.number_unless_automatic("high").has_value()};
    if (!is_raw_file(import.text("file"))) {
        options.encoding = import.choice<Encoding>("encoding");
        options.map_unit = import.choice<MapUnit>("map_unit");
        options.variable = import.text("variable");
        options.stays_as_stored = import.text("orientation") == "stored";
    }
    if (!may_be_raw(import.text("file"))) return options;
    if (const auto* size = std::get_if<Size>(&import["raw_size"]))
        options.raw_size = {size->width, size->height == 0 ? size->width : size->height};
    options.raw_type = import.choice<RawType>("raw_type");
    options.raw_starts_in_the_south = import.toggle("south_first");
    return options;
}

std::shared_ptr<const HeightFile> load_height_file(const Job& job, Cache& cache,
                                                   const std::string& path, ReadOptions options) {
    options.largest_side = largest_flat_size;
    return cache.obtain<HeightFile>(height_file_key(path, options),
                                    [&] { return read_height_file(job, paths_in(path), options); });
}

std::shared_ptr<const HeightFile> load_import(const Job& job, Cache& cache,
                                              const Settings& settings) {
    return load_height_file(job, cache, settings.text("file"), read_options_of(settings));
}

std::shared_ptr<const HeightFile> peek_import(Cache& cache, const Settings& settings) {
    return cache.peek<HeightFile>(
        height_file_key(settings.text("file"), read_options_of(settings)));
}

} // namespace cratona
