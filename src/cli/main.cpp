#include "api/exporting.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/simd.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/progress_bar.hpp"

#include <CLI/CLI.hpp>

#include <set>

namespace cratona::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;

/// Everything that can be typed.
struct Arguments {
    SourceOptions source;
    std::vector<std::string> outputs;
    ExportRequest request;
    std::optional<std::string> depth;
    std::optional<std::string> range;
    std::optional<std::string> tiles;
    std::optional<std::string> part;
    std::optional<std::string> threads;
    std::optional<std::string> simd;
    std::optional<std::string> target;
    std::vector<std::string> targets;
    bool replaces = false;
    bool json = false;
    std::string topic;
};

void add_text(CLI::App& command, const char* flag, const char* type,
              std::optional<std::string>& text, const char* help) {
    command
        .add_option_function<std::string>(
            flag, [&text](const std::string& typed) { text = typed; }, help)
        ->type_name(type)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void add_number(CLI::App& command, const char* flag, const char* type,
                std::optional<double>& number, const char* help, std::string_view unit = {}) {
    const auto take = [&number, flag, unit](const std::string& typed) {
        number = parse_quantity(typed, unit);
        if (!number)
            fail_usage("{} must be a number with a decimal point and no commas, not \"{}\".", flag,
                       typed);
    };
    command.add_option_function<std::string>(flag, take, help)
        ->type_name(type)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

CLI::Option* add_repeatable(CLI::App& command, const char* flag, const char* type,
                            std::vector<std::string>& texts, const char* help) {
    return command.add_option(flag, texts, help)->type_name(type)->allow_extra_args(false);
}

/// Calls `take` for each use at once, so that these options keep their order among each other.
void add_ordered(CLI::App& command, const char* flag, const char* type,
                 const std::function<void(const std::string&)>& take, const char* help) {
    command.add_option_function<std::string>(flag, take, help)->type_name(type)->trigger_on_parse();
}

void add_layer_options(CLI::App& command, SourceOptions& source) {
    const auto add = [&source](const std::string& type) { source.added_layers.push_back(type); };
    const auto add_file = [&source](const std::string& file) {
        source.shapes.push_back({.file = file, .layers_before = source.added_layers.size()});
    };
    const auto name_kind = [&source](const std::string& kind) {
        if (source.shapes.empty())
            fail_usage("--shapes-as must follow the --shapes that it is for.");
        source.shapes.back().kind = kind;
    };
    add_ordered(command, "--add", "TYPE", add, "Put a layer on top");
    add_ordered(command, "--shapes", "FILE", add_file, "Add the shapes of a GeoJSON or SVG file");
    add_ordered(command, "--shapes-as", "KIND", name_kind,
                "For shapes of that file that name no kind");
}

void add_source_options(CLI::App& command, Arguments& arguments) {
    SourceOptions& source = arguments.source;
    command
        .add_option("SOURCE", source.source,
                    "A preset, a .cratona project, a height file or a folder of tiles")
        ->type_name("")
        ->required();
    add_text(command, "--size", "N|WxH", source.size, "Samples; for a planet, its map's width");
    add_text(command, "--raw-size", "WxH", source.raw_size,
             "The samples of a RAW file that is not square");
    add_text(command, "--seed", "S", source.seed, "A number or any text");
    command.add_flag("--invert", source.invert, "Turn peaks into pits, or swap land and sea");
    add_layer_options(command, source);
    add_repeatable(command, "--set", "ID.PARAM=VALUE", source.assignments,
                   "Set a parameter, after --add; see \"list layers\"");
    command.add_flag("--planet", source.planet,
                     "Make a planet of a 2:1 map, a 4:3 cross, a preset or a project");
    add_text(command, "--sketch", "USE", source.sketch,
             "Make a drawn map into a planet, a part of one, or flat land: planet, part or flat");
    add_repeatable(command, "--region", "LAT,LON,KM|NAME", source.regions,
                   "Cut a square, on flat land at EAST,SOUTH in metres, or open a project's own");
    command.add_flag("--parent", source.parent,
                     "Open the world that a project's regions are cut from");
    add_repeatable(command, "--remove-region", "NAME", source.removed_regions,
                   "Leave out a project's region, with those cut from it");
}

void add_limits(CLI::App& command, Arguments& arguments) {
    add_text(command, "--threads", "N", arguments.threads, "Use at most this many threads");
    add_text(command, "--simd", "SET", arguments.simd, "At most scalar, sse4, avx2 or avx512");
}

void add_part_option(CLI::App& command, Arguments& arguments) {
    add_text(command, "--part", "K/N", arguments.part, "Write only this share of a region's tiles");
}

void add_export_options(CLI::App& command, Arguments& arguments) {
    ExportRequest& request = arguments.request;
    add_repeatable(command, "-o,--output", "FILE", arguments.outputs,
                   "A file, whose extension picks the format, or with --for a FOLDER/")
        ->required();
    add_repeatable(command, "--map", "A[,B]", request.maps,
                   "What to write; several need {map} in the name")
        ->delimiter(',');
    command
        .add_option("--layout", request.layout,
                    "For a planet: a name from \"list layouts\", or a PROJ string")
        ->type_name("L");
    add_text(command, "--depth", "8|16", arguments.depth, "Bits of integer heights; 16 by default");
    add_text(command, "--range", "MIN:MAX", arguments.range, "The metres of black and white");
    command.add_flag("--classic", request.classic, "The classic VRML scene, with heights 0 to 255");
    command
        .add_option("--for", request.engine, "Follow the ways of unreal, unity, godot or blender")
        ->type_name("ENGINE");
    add_text(command, "--tiles", "CxR", arguments.tiles, "Cut into tiles; name with {x} and {y}");
    add_part_option(command, arguments);
    add_number(command, "--meridian", "DEGREES", request.meridian,
               "The longitude in the middle of a map");
    add_number(command, "--graticule", "DEGREES", request.graticule,
               "Draw lines of latitude and longitude");
    add_number(command, "--simplify", "METRES", request.simplify,
               "Fewer triangles, within this height error", "m");
    add_number(command, "--exaggerate", "FACTOR", request.exaggerate,
               "On the heights of models and normal maps");
    add_number(command, "--print-size", "MM", request.print_size,
               "The longer side of an STL; 150 by default");
    command.add_flag("--texture", request.texture, "Colour VRML or X3D by a picture beside it");
    add_text(command, "--target", "NAME", arguments.target,
             "Keep this export in the project that is written");
}

int count_from(const std::string& text, std::string_view flag) {
    const auto number = parse_integer(text);
    if (!number || *number < 1)
        fail_usage("{} must be a whole number from 1, not \"{}\".", flag, text);
    return static_cast<int>(std::min<std::int64_t>(*number, std::numeric_limits<int>::max()));
}

ExportRequest::Heights range_from(std::string_view text) {
    const auto colon = text.find(':');
    const auto low = parse_quantity(text.substr(0, colon), "m");
    const auto high = parse_quantity(text.substr(colon + 1), "m");
    if (colon == std::string_view::npos || !low || !high) {
        fail_usage("--range must be MIN:MAX in metres, such as -100:2500.5, not \"{}\".", text);
    }
    return {*low, *high};
}

ExportRequest request_from(const Arguments& arguments) {
    ExportRequest request = arguments.request;
    request.outputs.assign(arguments.outputs.begin(), arguments.outputs.end());
    if (arguments.depth) request.depth = count_from(*arguments.depth, "--depth");
    if (arguments.range) request.range = range_from(*arguments.range);
    if (arguments.tiles) request.tiles = parse_tiles(*arguments.tiles);
    if (arguments.part) request.part = parse_part(*arguments.part);
    request.size = arguments.source.size.value_or("");
    return request;
}

void run_within_limits(const Arguments& arguments, const std::function<void()>& command) {
    struct NamedSimd {
        std::string_view name;
        Simd set;
    };
    constexpr std::array<NamedSimd, 4> sets{{{"scalar", Simd::scalar},
                                             {"sse4", Simd::sse4},
                                             {"avx2", Simd::avx2},
                                             {"avx512", Simd::avx512}}};
    if (arguments.simd) limit_simd(find_named(sets, *arguments.simd, "instruction set").set);
    const int threads =
        arguments.threads ? count_from(*arguments.threads, "--threads") : core_count();
    with_threads(std::min(threads, core_count()), command);
}

void write(const Job& job, const ReadyExport& ready) {
    const ExportReport report = [&] {
        const ProgressBar bar(job);
        return ready(job);
    }();
    std::ranges::for_each(report.warnings, warn);
    fmt::print(stderr, "{}", report.instructions);
}

int run(int argc, char** argv) {
    CLI::App app("Generates terrains and planets, and converts height files.", "cratona-cli");
    app.set_version_flag("--version", "Cratona " CRATONA_VERSION);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(34);
    Arguments arguments;

    CLI::App& render_command = *app.add_subcommand("render", "Write a terrain or planet to files");
    add_source_options(render_command, arguments);
    add_export_options(render_command, arguments);
    CLI::App& info_command = *app.add_subcommand("info", "Print its size, heights and cell size");
    add_source_options(info_command, arguments);
    info_command.add_flag("--json", arguments.json, "Print JSON");
    CLI::App& export_command =
        *app.add_subcommand("export", "Write a project's export targets again");
    export_command.add_option("PROJECT", arguments.source.source, "A .cratona project")
        ->type_name("")
        ->required();
    add_repeatable(export_command, "--target", "NAME", arguments.targets, "Only this one");
    add_repeatable(export_command, "--region", "NAME", arguments.source.regions,
                   "Those of this region");
    export_command.add_flag("--parent", arguments.source.parent,
                            "Those of the world that its regions are cut from");
    add_part_option(export_command, arguments);
    export_command.add_flag("--replace", arguments.replaces,
                            "Replace other programs' files outside its folder too");
    for (CLI::App* command : {&render_command, &info_command, &export_command})
        add_limits(*command, arguments);
    CLI::App& list_command = *app.add_subcommand("list", "List presets, layers, maps or formats");
    list_command
        .add_option(
            "WHAT", arguments.topic,
            "presets, layers, maps, formats, layouts, or reference for the layers in Markdown")
        ->type_name("");

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ExtrasError&) {
        const std::string unknown = app.remaining(true).front();
        if (app.get_subcommands().empty())
            fail_unknown("command", unknown, {"render", "info", "export", "list"});
        fail_usage("{} does not take \"{}\". See --help.",
                   app.get_subcommands().front()->get_name(), unknown);
    } catch (const CLI::ParseError& error) {
        fail_usage("{}. See --help.", error.what());
    }

    const Job& job = set_up_process();
    if (render_command.parsed()) {
        run_within_limits(arguments, [&] {
            write(job, prepare_render(job, arguments.source, request_from(arguments),
                                      arguments.target, warn));
        });
    } else if (export_command.parsed()) {
        run_within_limits(arguments, [&] {
            write(job, prepare_targets(job, arguments.source, arguments.targets, arguments.replaces,
                                       request_from(arguments).part, warn));
        });
    } else if (info_command.parsed()) {
        run_within_limits(arguments, [&] { info(job, arguments.source, arguments.json); });
    } else if (list_command.parsed()) {
        list(arguments.topic);
    } else {
        fmt::print(stderr, "{}", app.help());
        return exit_usage;
    }
    return 0;
}

int report(const std::exception& error) {
    std::fputs(("cratona-cli: " + describe(error) + "\n").c_str(), stderr);
    end_if_signalled();
    return dynamic_cast<const UsageError*>(&error) != nullptr ? exit_usage : exit_failure;
}

} // namespace

void warn(std::string_view message) {
    static std::set<std::string> printed;
    if (printed.emplace(message).second) fmt::print(stderr, "cratona-cli: warning: {}\n", message);
}

} // namespace cratona::cli

int main(int argc, char** argv) {
    try {
        return cratona::cli::run(argc, argv);
    } catch (const std::exception& error) {
        return cratona::cli::report(error);
    }
}
