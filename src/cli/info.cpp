#include "api/viewing.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/progress_bar.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace cratona::cli {
namespace {

Range heights_of(const Job& job, Evaluator& evaluator, const Source& source, bool untouched) {
    // Resampling a planet onto its cube would shave the file's extremes.
    if (source.file && untouched) return source.file->heights->range();
    const ProgressBar bar(job);
    const World world = source.document.world();
    const Surface surface(evaluator.render(job, source.document, world.grid()), world);
    std::ranges::for_each(surface.terrain().notes, warn);
    return surface.range();
}

} // namespace

void info(const Job& job, const SourceOptions& options, bool as_json) {
    Evaluator evaluator(0);
    const Source source = open_with_options(job.silent(), evaluator, options, warn);
    const bool untouched = !options.changes_heights();
    const Range heights = heights_of(job, evaluator, source, untouched);
    const World world = source.document.world();
    const Size size = source.file && untouched ? source.file->size() : world.size;
    const double cell_x =
        world.is_planet() ? 2 * world.span() / world.size.width : world.grid().cell_x;
    const double cell_y =
        world.is_planet() ? world.span() / world.size.height : world.grid().cell_y;

    nlohmann::ordered_json facts{{"kind", world.is_planet() ? "planet" : "flat"},
                                 {"width", size.width},
                                 {"height", size.height},
                                 {"min", rounded(heights.low, 8)},
                                 {"max", rounded(heights.high, 8)},
                                 {"cell_x", rounded(cell_x, 12)},
                                 {"cell_y", rounded(cell_y, 12)}};
    if (source.followed.file) facts["read"] = source.followed.file->summary();
    if (world.is_region) facts["region"] = region_name(source.document);
    for (const ListedRegion& region : regions_in(source.document))
        facts["regions"].push_back(region.name);
    // The names in a file need not be UTF-8.
    if (as_json)
        return fmt::print("{}\n",
                          facts.dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
    for (const auto& fact : facts.items()) {
        const auto& value = fact.value();
        const std::string text = value.is_number_float() ? fmt::format("{} m", value.get<double>())
                                 : value.is_string()     ? value.get<std::string>()
                                                         : value.dump();
        fmt::print("{:<8}{}\n", fact.key(), text);
    }
}

} // namespace cratona::cli
