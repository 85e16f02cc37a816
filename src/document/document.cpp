#include "document/document.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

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

} // namespace

bool Document::seeded() const {
    return std::ranges::any_of(layers, [](const Layer& layer) { return layer.type->seeded; });
}

Layer& Document::add_layer(const LayerType& type) {
    std::string id(type.name);
    for (int number = 2; std::ranges::count(layers, id, &Layer::id) > 0; ++number) {
        id = fmt::format("{}{}", type.name, number);
    }
    Settings settings(type.schema);
    if (type.suit != nullptr) type.suit(settings, world());
    layers.push_back({id, &type, std::move(settings)});
    return layers.back();
}

void Document::set(std::string_view address, std::string_view text) {
    const Param& target = param(address);
    Value parsed = parse_value(target, text, trimmed(address));
    Settings& settings = settings_at(*this, address);
    if (&settings == &world_settings) {
        set_world_value(settings, target.name, std::move(parsed));
    } else {
        settings.set(target.name, std::move(parsed));
    }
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

} // namespace cratona
