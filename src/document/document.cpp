#include "document/document.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/reshaping.hpp"

#include <filesystem>

namespace cratona {
namespace {

/// `Owner` is Document or const Document.
template <class Owner>
auto& settings_at(Owner& document, std::string_view address) {
    const auto dot = address.find('.');
    if (dot == std::string_view::npos) {
        fail_usage("\"{}\" names no parameter. Write ID.PARAM, such as world.size.", address);
    }
    const std::string_view id = address.substr(0, dot);
    if (same_name(id, world_id)) return document.world_settings;
    std::vector<std::string_view> ids{world_id};
    for (auto& layer : document.layers) {
        if (same_name(id, layer.id)) return layer.settings;
        ids.emplace_back(layer.id);
    }
    fail_usage("This document has no layer \"{}\". It has: {}.", id, joined(ids));
}

std::string free_id(const Document& document, const LayerType& type) {
    if (document.layers.size() >= most_layers)
        fail_usage("A project can have at most {} layers.", most_layers);
    std::string id(type.name);
    for (int number = 2; document.index_of(id); ++number)
        id = fmt::format("{}{}", type.name, number);
    return id;
}

void reshape(Layer& layer, const Reshaping& reshaping) {
    for (const Param& param : layer.type->schema) {
        if (param.kind != ParamKind::strokes) continue;
        layer.settings.set(param.name, reshaping.moved(layer.settings.list<Strokes>(param.name)));
    }
    if (layer.type->reshape != nullptr) layer.type->reshape(layer.settings, reshaping);
}

} // namespace

std::string Layer::title() const {
    if (!settings.text("name").empty()) return settings.text("name");
    if (id == type->name) return translated(type->label);
    const auto number =
        id.starts_with(type->name) ? parse_integer(id.substr(type->name.size())) : std::nullopt;
    return number ? fmt::format("{} {}", translated(type->label), *number) : id;
}

std::string Layer::address(std::string_view param) const {
    return fmt::format("{}.{}", id, param);
}

std::vector<const Param*> Layer::files_used() const {
    // Whether a file is used never depends on the world.
    static const World any_world{Settings(world_schema())};
    std::vector<const Param*> used;
    for (const Param& param : type->schema) {
        const auto holds = param.condition.holds;
        if (param.kind == ParamKind::file && (holds == nullptr || holds(settings, any_world)))
            used.push_back(&param);
    }
    return used;
}

const Param* Layer::missing_file() const {
    for (const Param* param : files_used()) {
        for (const std::filesystem::path& file : paths_in(settings.text(param->name))) {
            std::error_code unreadable;
            if (!std::filesystem::exists(file, unreadable)) return param;
        }
    }
    return nullptr;
}

bool Nested::operator==(const Nested& other) const {
    return document == other.document ||
           (document && other.document && *document == *other.document);
}

World Document::world() const {
    World world(world_settings);
    const auto framing = std::ranges::find_if(
        layers, [](const Layer& layer) { return layer.type->frame != nullptr; });
    if (framing != layers.end()) framing->type->frame(framing->settings, world);
    return world;
}

std::uint64_t Document::key() const {
    const World own = world();
    std::uint64_t key = hash_of(own.key(), own.invert, own.climate.key());
    for (const Layer& layer : layers) {
        if (layer.visible()) key = hash_of(key, layer.type->name, layer.id, layer.settings.key());
    }
    return key;
}

bool Document::seeded() const {
    return std::ranges::any_of(layers, [](const Layer& layer) {
        return layer.visible() && (layer.type->seeded || layer.settings.text("mask") == "noise");
    });
}

bool Document::shows(std::string_view type) const {
    return std::ranges::any_of(
        layers, [&](const Layer& layer) { return layer.visible() && layer.type->name == type; });
}

std::optional<std::size_t> Document::index_of(std::string_view id) const {
    const auto layer = std::ranges::find(layers, id, &Layer::id);
    if (layer == layers.end()) return std::nullopt;
    return layer - layers.begin();
}

std::vector<const Layer*> Document::all_layers() const {
    std::vector<const Layer*> all;
    for (const Layer& layer : layers) {
        all.push_back(&layer);
        for (const Param& param : layer.type->schema) {
            const auto* nested = std::get_if<Nested>(&layer.settings[param.name]);
            if (nested != nullptr && nested->document)
                std::ranges::copy(nested->document->all_layers(), std::back_inserter(all));
        }
    }
    return all;
}

void Document::change_all_layers(const std::function<void(Layer&)>& change) {
    for (Layer& layer : layers) {
        change(layer);
        for (const Param& param : layer.type->schema) {
            const auto* nested = std::get_if<Nested>(&layer.settings[param.name]);
            if (nested == nullptr || !nested->document) continue;
            auto changed = std::make_shared<Document>(*nested->document);
            changed->change_all_layers(change);
            layer.settings.set(param.name, Nested{std::move(changed)});
        }
    }
}

Layer& Document::add_layer(const LayerType& type) {
    Layer layer{free_id(*this, type), &type, Settings(type.schema)};
    if (type.suit != nullptr) type.suit(layer.settings, world());
    return layers.emplace_back(std::move(layer));
}

Layer& Document::duplicate_layer(std::size_t index) {
    Layer copy = layers[index];
    if (copy.settings.text("seed").empty()) copy.settings.set("seed", copy.id);
    copy.id = free_id(*this, *copy.type);
    return *layers.insert(layers.begin() + index + 1, std::move(copy));
}

void Document::move_layer(std::size_t from, std::size_t to) {
    Layer moved = std::move(layers[from]);
    layers.erase(layers.begin() + from);
    layers.insert(layers.begin() + to, std::move(moved));
}

void Document::set(std::string_view address, std::string_view text) {
    set_value(address, parse_value(param(address), text, trimmed(address), world().shape));
}

void Document::set_value(std::string_view address, Value value) {
    const std::string_view name = param(address).name;
    Settings& settings = settings_at(*this, address);
    if (&settings != &world_settings) return settings.set(name, std::move(value));
    const World before = world();
    set_world_value(settings, name, std::move(value));
    if (world().shape == before.shape) return;
    const Reshaping reshaping(before, world());
    for (Layer& layer : layers) reshape(layer, reshaping);
}

const Param& Document::param(std::string_view address) const {
    const Schema& schema = settings_at(*this, address).schema();
    const auto dot = address.find('.');
    return find_named(schema, address.substr(dot + 1),
                      fmt::format("{} parameter", trimmed(address.substr(0, dot))));
}

const Value& Document::value(std::string_view address) const {
    return settings_at(*this, address)[param(address).name];
}

bool Document::applies(std::string_view address) const {
    const Condition& condition = param(address).condition;
    return condition.holds == nullptr || condition.holds(settings_at(*this, address), world());
}

Document showable(Document document) {
    document.change_all_layers([](Layer& layer) {
        if (layer.missing_file() != nullptr) layer.settings.set("visible", false);
    });
    return document;
}

} // namespace cratona
