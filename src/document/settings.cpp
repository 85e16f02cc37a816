#include "document/settings.hpp"

#include "base/hash.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/document.hpp"
#include "document/project_file.hpp"

#include <filesystem>
#include <stdexcept>

namespace cratona {

std::uint64_t key_of(const Param& param, const Value& value) {
    if (const auto* strokes = std::get_if<Strokes>(&value)) return strokes->key();
    if (const auto* nested = std::get_if<Nested>(&value)) {
        if (!nested->document) return 0;
        // A region reads its parent's waters too, and flat land at that land's own size.
        const World world = nested->document->world();
        return hash_of(nested->document->key(), world.rivers,
                       world.is_planet() ? 0 : world.grid().key());
    }
    if (const auto* records = std::get_if<Records>(&value)) {
        std::uint64_t key = 0;
        for (const Settings& record : records->items()) key = hash_with(key, record.key());
        return key;
    }
    const std::string text = format_value(value);
    return param.kind == ParamKind::file ? file_key(text) : hash_of(text);
}

Records::Records(std::vector<Settings> items)
    : items_(std::make_shared<std::vector<Settings>>(std::move(items))) {}

const std::vector<Settings>& Records::items() const {
    static const std::vector<Settings> none;
    return items_ ? *items_ : none;
}

bool Records::operator==(const Records& other) const {
    return items_ == other.items_ || items() == other.items();
}

Settings::Settings(const Schema& schema) : schema_(&schema) {
    for (const Param& param : schema) values_.push_back(param.initial);
}

void Settings::set(std::string_view name, Value value) {
    const std::size_t index = index_of(name);
    const Range limits = (*schema_)[index].limits;
    // Adding 0 keeps "-0" out of fields and files.
    if (auto* number = std::get_if<double>(&value))
        *number = std::clamp(*number, limits.low, limits.high) + 0.0;
    values_[index] = std::move(value);
}

std::optional<double> Settings::number_unless_automatic(std::string_view name) const {
    const auto* number = std::get_if<double>(&(*this)[name]);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

Settings Settings::under(const Schema& other) const {
    Settings same = *this;
    same.schema_ = &other;
    return same;
}

const Param& Settings::param(std::string_view name) const {
    return find_named(schema(), name, "parameter");
}

bool Settings::are_initial(ParamRole role) const {
    return std::ranges::equal(schema(), values_, [&](const Param& param, const Value& value) {
        return param.role != role || value == param.initial;
    });
}

void Settings::reset(ParamRole role) {
    for (const Param& param : schema()) {
        if (param.role == role) set(param.name, param.initial);
    }
}

std::uint64_t Settings::key() const {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < values_.size(); ++i) {
        if (schema()[i].role != ParamRole::listing)
            key = hash_with(key, key_of(schema()[i], values_[i]));
    }
    return key;
}

std::size_t Settings::index_of(std::string_view name) const {
    const auto param = std::ranges::find(schema(), name, &Param::name);
    if (param == schema().end()) throw std::logic_error("No parameter " + std::string(name));
    return static_cast<std::size_t>(param - schema().begin());
}

int Settings::choice_index(std::string_view name) const {
    const auto& choices = schema()[index_of(name)].choices;
    return static_cast<int>(std::ranges::find(choices, text(name), &Choice::name) -
                            choices.begin());
}

std::uint64_t file_key(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code missing;
    const auto key_of_one = [&](const fs::path& file) {
        return hash_of(file.string(), fs::file_size(file, missing),
                       fs::last_write_time(file, missing).time_since_epoch().count());
    };
    // A sum does not depend on the order in which a folder lists its files.
    std::uint64_t key = 0;
    for (const fs::path& each : paths_in(path)) {
        if (!fs::is_directory(each, missing)) key += key_of_one(each);
        for (const fs::path& file : fs::directory_iterator(each, missing)) {
            if (!file.filename().string().starts_with('.') &&
                extension_of(file) != project_extension)
                key += key_of_one(file);
        }
    }
    return hash_of(path, key);
}

} // namespace cratona
