#include "api/documents.hpp"
#include "cli/commands.hpp"

#include <fmt/format.h>

namespace cratona::cli {
namespace {

void print_table(const Schema& schema, std::optional<bool> own = {}) {
    fmt::print("\n| Parameter | Takes | If left out | Meaning |\n|---|---|---|---|\n");
    for (const Param& param : schema) {
        if (own && param.is_own() != *own) continue;
        const std::string initial = format_value(param.initial);
        const std::string left_out = initial.empty() ? "empty" : fmt::format("`{}`", initial);
        const std::string condition =
            param.condition.holds == nullptr
                ? ""
                : fmt::format(" It applies only {}.", param.condition.text);
        fmt::print("| `{}` | {} | {} | {}{} |\n", param.name, accepted_values(param),
                   param.is_required ? "It is needed" : left_out, param.help, condition);
    }
}

void list_records(const Schema& schema, std::vector<const RecordType*>& records) {
    for (const Param& param : schema) {
        if (param.record == nullptr || std::ranges::count(records, param.record) > 0) continue;
        records.push_back(param.record);
        list_records(param.record->schema, records);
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
        "out.\n"
        "A length may end in m or km. `ID.LIST.N.PARAMETER` is a parameter of a list's Nth "
        "item.\n");
    std::vector<const RecordType*> records;
    for (const LayerType& type : layer_types()) {
        fmt::print("\n## {}\n\n{}\n", type.name, type.help);
        print_table(type.schema, true);
        list_records(type.schema, records);
    }
    fmt::print("\n## Every layer\n");
    print_table(layer_types().front().schema, false);
    fmt::print("\nThese are short names for the first term of its mask.\n");
    print_table(layer_types().front().shorthands->params);
    for (const RecordType* record : records) {
        fmt::print("\n## A {}\n", record->singular);
        print_table(record->schema);
    }
    fmt::print("\n## world\n");
    print_table(world_schema());
}

} // namespace cratona::cli
