#include "document/address.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/records.hpp"

namespace cratona {
namespace {

/// Takes the text up to the first dot off the path, with that dot.
std::string_view take_part(std::string_view& path) {
    const auto dot = std::min(path.find('.'), path.size());
    const std::string_view part = path.substr(0, dot);
    path.remove_prefix(std::min(dot + 1, path.size()));
    return part;
}

/// Takes a record's number off the path, and returns its index.
std::size_t take_index(std::string_view& path, const Param& list, std::size_t count) {
    if (list.record == nullptr) fail_usage("{} has no parts, such as \"{}\".", list.name, path);
    const auto number = parse_integer(take_part(path));
    if (!number || path.empty())
        fail_usage("Write {}.NUMBER.PARAM, such as {}.1.{}.", list.name, list.name,
                   list.record->schema.front().name);
    if (*number < 1 || static_cast<std::size_t>(*number) > count + 1) {
        fail_usage("There is no {} {}. They count from 1, and the next is number {}.",
                   translated(list.record->singular), *number, count + 1);
    }
    list.record->check_count(*number);
    return *number - 1;
}

void put_value(Settings& settings, const RecordType* type, std::string_view path, Value value,
               Shape shape, Checking checking) {
    const Param& param = settings.param(take_part(path));
    if (!path.empty()) {
        std::vector<Settings> records = unpacked(settings[param.name]);
        const std::size_t index = take_index(path, param, records.size());
        if (index == records.size()) records.push_back(param.record->blank(shape));
        put_value(records[index], param.record, path, std::move(value), shape, checking);
        // A list of its own type cannot hold a record that is wrong.
        if (checking == Checking::now || param.record->pack != nullptr)
            param.record->check(records[index]);
        value = param.record->packed(std::move(records));
    }
    if (type != nullptr) return type->set(settings, param.name, std::move(value));
    settings.set(param.name, std::move(value));
}

} // namespace

Addressed addressed_in(const Settings& settings, std::string_view path, std::string_view id,
                       Shape shape) {
    Addressed found{
        settings, &find_named(settings.schema(), take_part(path), fmt::format("{} parameter", id))};
    while (!path.empty()) {
        const Value list = found.owner[found.param->name];
        const std::size_t count = found.param->record != nullptr ? count_of(list) : 0;
        const std::size_t index = take_index(path, *found.param, count);
        found.record = found.param->record;
        found.owner = index < count ? record_at(list, index) : found.record->blank(shape);
        found.param = &find_named(found.owner.schema(), take_part(path),
                                  say("{} parameter", translated(found.record->singular)));
    }
    return found;
}

Settings with_value(Settings settings, std::string_view path, Value value, Shape shape,
                    Checking checking) {
    put_value(settings, nullptr, path, std::move(value), shape, checking);
    return settings;
}

} // namespace cratona
