#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/progress_bar.hpp"
#include "export/export.hpp"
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

} // namespace

void warn(std::string_view message) {
    fmt::print(stderr, "cratona-cli: warning: {}\n", message);
}

Source open_with_options(const Job& job, Cache& cache, const SourceOptions& options) {
    Source source = open_source(job, cache, options.source, options.planet);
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
    std::vector<std::string> warnings;
    {
        const ProgressBar bar(job);
        warnings = files.run(job, evaluator);
    }
    std::ranges::for_each(warnings, warn);
}

} // namespace cratona::cli
