#include "cli/commands.hpp"
#include "document/document.hpp"
#include "layers/layers.hpp"

#include <fmt/core.h>

namespace cratona::cli {
namespace {

void print_table(const Schema& schema, bool own) {
    fmt::print("\n| Parameter | Takes | If left out | Meaning |\n|---|---|---|---|\n");
    for (const Param& param : schema) {
        if (param.is_own() != own) continue;
        const std::string initial = format_value(param.initial);
        const std::string condition =
            param.condition.holds == nullptr
                ? ""
                : fmt::format(" It applies only {}.", param.condition.text);
        fmt::print("| `{}` | {} | {} | {}{} |\n", param.name, accepted_values(param),
                   initial.empty() ? "empty" : "`" + initial + "`", param.help, condition);
    }
}

} // namespace

void print_reference() {
    fmt::print(
        "# Layer reference\n\n"
        "This page is the output of `cratona-cli list reference`. Set a parameter with\n"
        "`--set ID.PARAMETER=VALUE`, or in a project file. A layer that is added to a world "
        "starts\n"
        "with lengths that suit it; the values here are what a project file means by leaving one "
        "out.\n");
    for (const LayerType& type : layer_types()) {
        fmt::print("\n## {}\n\n{}\n", type.name, type.help);
        print_table(type.schema, true);
    }
    fmt::print("\n## Every layer\n");
    print_table(layer_types().front().schema, false);
    fmt::print("\n## world\n");
    print_table(world_schema(), true);
}

} // namespace cratona::cli
