#pragma once

#include "document/param.hpp"

#include <optional>

namespace cratona {

/// A value for each parameter of a schema. The schema must outlive it.
class Settings {
public:
    explicit Settings(const Schema& schema);

    [[nodiscard]] const Schema& schema() const { return *schema_; }

    /// A number is held to its limits, since a project beyond them would not open. Check what users
    /// give with `parse_value` first, which refuses it instead.
    void set(std::string_view name, Value value);
    [[nodiscard]] const Value& operator[](std::string_view name) const {
        return values_[index_of(name)];
    }

    [[nodiscard]] bool toggle(std::string_view name) const { return std::get<bool>((*this)[name]); }
    [[nodiscard]] double number(std::string_view name) const {
        return std::get<double>((*this)[name]);
    }
    [[nodiscard]] int integer(std::string_view name) const {
        return static_cast<int>(std::get<std::int64_t>((*this)[name]));
    }
    [[nodiscard]] const std::string& text(std::string_view name) const {
        return std::get<std::string>((*this)[name]);
    }
    [[nodiscard]] std::optional<double> number_unless_automatic(std::string_view name) const;

    template <class List>
    [[nodiscard]] const List& list(std::string_view name) const {
        return std::get<List>((*this)[name]);
    }

    /// For an enum whose values are in the order of the parameter's choices.
    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view name) const {
        return static_cast<Enum>(choice_index(name));
    }

    [[nodiscard]] const std::vector<Settings>& records(std::string_view name) const {
        return list<Records>(name).items();
    }

    [[nodiscard]] bool has(std::string_view name) const {
        return std::ranges::count(schema(), name, &Param::name) > 0;
    }
    /// Throws a UsageError that lists the names if there is none of this one.
    [[nodiscard]] const Param& param(std::string_view name) const;
    /// Whether the parameter has any effect as the others stand.
    [[nodiscard]] bool applies(const Param& param, const World& world) const {
        return param.condition.holds == nullptr || param.condition.holds(*this, world);
    }

    [[nodiscard]] bool are_initial(ParamRole role) const;
    void reset(ParamRole role);

    /// Changes with every value that can change a result, and when a file that a value names
    /// changes on disk.
    [[nodiscard]] std::uint64_t key() const;

    /// The same values under another schema, whose parameters have the same names and order.
    [[nodiscard]] Settings under(const Schema& other) const;

    bool operator==(const Settings&) const = default;

private:
    [[nodiscard]] std::size_t index_of(std::string_view name) const;
    [[nodiscard]] int choice_index(std::string_view name) const;

    const Schema* schema_;
    std::vector<Value> values_;
};

/// Changes with the value, and with any file that it names.
[[nodiscard]] std::uint64_t key_of(const Param& param, const Value& value);

/// Changes with the path, length and time of each file that the value of a file parameter names, or
/// that lies in a folder that it names.
[[nodiscard]] std::uint64_t file_key(const std::string& path);

} // namespace cratona
