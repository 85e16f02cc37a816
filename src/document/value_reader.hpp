#pragma once

#include "document/settings.hpp"

#include <toml++/toml.h>

#include <filesystem>
#include <functional>

namespace cratona {

/// Reads the values of parameters from TOML. It throws a UsageError that names the cause, and
/// `line` is then that of the node at fault.
class ValueReader {
public:
    using Locate = std::function<std::filesystem::path(const std::filesystem::path&)>;

    /// `locate` finds a file by the name that the text has for it.
    explicit ValueReader(std::size_t& line, Locate locate = std::identity())
        : line_(line), locate_(std::move(locate)) {}

    /// Messages call the parameter `title`. A stroke that does not say what it is on gets `shape`.
    [[nodiscard]] Value read(const Param& param, const toml::node& node, std::string_view title,
                             Shape shape) const;

    /// Errors that follow are reported at this node.
    const toml::node& visit(const toml::node& node) const; // NOLINT(modernize-use-nodiscard)
    [[nodiscard]] std::string text_of(const toml::node& node) const;
    void refuse_other_keys(const toml::table& table,
                           const std::vector<std::string_view>& known) const;

private:
    [[nodiscard]] const toml::array& array(const toml::node& node, std::size_t fewest,
                                           std::size_t most, std::string_view expected) const;
    [[nodiscard]] double number(const toml::node& node, std::string_view title, Range limits) const;
    [[nodiscard]] CurvePoints curve(const toml::node& node) const;
    [[nodiscard]] ColourStops colours(const toml::node& node) const;
    [[nodiscard]] PathPoint point(const toml::node& node) const;
    [[nodiscard]] Value files(const toml::node& node) const;
    [[nodiscard]] Value records(const RecordType& type, const toml::node& node, Shape shape) const;
    [[nodiscard]] Settings row(const RecordType& type, const toml::node& node, Shape shape) const;
    [[nodiscard]] Settings record(const RecordType& type, const toml::node& node,
                                  Shape shape) const;

    std::size_t& line_;
    Locate locate_;
};

} // namespace cratona
