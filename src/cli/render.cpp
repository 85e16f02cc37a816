#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/progress_bar.hpp"
#include "export/export.hpp"
#include "layers/import_layer.hpp"
#include "layers/layers.hpp"

namespace cratona::cli {
namespace {

/// Returns the address.
std::string assign(Document& document, const std::string& assignment) {
    const auto equals = assignment.find('=');
    if (equals == std::string::npos) {
        fail_usage("--set needs ID.PARAM=VALUE, such as world.wrap=true, not \"{}\".", assignment);
    }
    std::string address = assignment.substr(0, equals);
    document.set(address, trimmed(std::string_view(assignment).substr(equals + 1)));
    return address;
}

/// `--size` gives a RAW file's own if it has two sides that the file's length bears out.
std::optional<Size> raw_size_in(const SourceOptions& options) {
    if (!is_raw_file(options.source)) return std::nullopt;
    const Param& param = find_named(layer_type("import").schema, "raw_size", "parameter");
    if (options.raw_size) return raw_size_from(parse_value(param, *options.raw_size, "--raw-size"));
    if (!options.size) return std::nullopt;
    const Size size = std::get<Size>(
        parse_value(find_named(world_schema(), "size", "parameter"), *options.size, "--size"));
    std::error_code missing;
    const std::size_t sample_bytes = extension_of(options.source) == ".r32" ? 4 : 2;
    return size.area() * sample_bytes == std::filesystem::file_size(options.source, missing)
               ? std::optional(size)
               : std::nullopt;
}

} // namespace

void warn(std::string_view message) {
    fmt::print(stderr, "cratona-cli: warning: {}\n", message);
}

Source open_with_options(const Job& job, Cache& cache, const SourceOptions& options) {
    if (options.raw_size && !is_raw_file(options.source))
        warn("--raw-size has no effect: it is for RAW files.");
    Source source;
    try {
        source = open_source(job, cache, options.source, options.planet, raw_size_in(options));
    } catch (const RawSizeNeeded& error) {
        fail("{} Use --raw-size WxH.", error.what());
    }
    if (source.file) std::ranges::for_each(source.file->notes, warn);

    Document& document = source.document;
    if (options.size)
        document.set("world.size", format_value(parse_value(document.param("world.size"),
                                                            *options.size, "--size")));
    if (options.seed) document.set("world.seed", *options.seed);
    if (options.invert) document.set("world.invert", "true");
    for (const std::string& type : options.added_layers) document.add_layer(layer_type(type));

    std::vector<std::string> addresses;
    addresses.reserve(options.assignments.size());
    for (const std::string& text : options.assignments) addresses.push_back(assign(document, text));
    for (const std::string& address : addresses) {
        if (document.applies(address)) continue;
        warn(fmt::format("{} has no effect here. It applies only {}.", address,
                         document.param(address).condition.text));
    }
    return source;
}

void render(const Job& job, const SourceOptions& options, const ExportRequest& request) {
    // Nothing is rendered twice, so nothing is kept.
    Evaluator evaluator(0);
    const Source source = open_with_options(job.silent(), evaluator.cache(), options);
    Export files(source.document, request);
    ExportReport report;
    {
        const ProgressBar bar(job);
        report = files.run(job, evaluator);
    }
    std::ranges::for_each(report.warnings, warn);
    fmt::print(stderr, "{}", report.instructions);
}

} // namespace cratona::cli
