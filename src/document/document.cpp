#include "document/document.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/layer_tree.hpp"
#include "document/records.hpp"
#include "document/reshaping.hpp"
#include "document/stack.hpp"

#include <filesystem>
#include <unordered_set>

namespace cratona {
namespace {

/// An address, cut at its first dot.
struct Target {
    const Layer* layer; ///< Null for the world.
    std::string_view id;
    std::string_view path;
    const Param* shorthand; ///< Null unless the path names one.
};

Target target_at(const Document& document, std::string_view address) {
    const auto dot = address.find('.');
    if (dot == std::string_view::npos)
        fail_usage("\"{}\" names no parameter. Write ID.PARAM, such as world.size.", address);
    Target target{.id = trimmed(address.substr(0, dot)), .path = address.substr(dot + 1)};
    if (same_name(target.id, world_id)) return target;
    target.layer = &document.layer(target.id);
    for (const Param& param : target.layer->type->shorthands->params) {
        if (same_name(param.name, target.path)) target.shorthand = &param;
    }
    return target;
}

Addressed addressed_by(const Document& document, const Target& target) {
    const Settings& settings =
        target.layer != nullptr ? target.layer->settings : document.world_settings;
    if (target.shorthand != nullptr) return {settings, target.shorthand};
    return addressed_in(settings, target.path, target.id,
                        document.world_settings.choice<Shape>("shape"));
}

void list_files(const Settings& settings, const std::string& prefix, std::vector<FileUse>& files) {
    for (const Param& param : settings.schema()) {
        if (param.kind == ParamKind::file) {
            files.push_back({prefix + std::string(param.name), settings.text(param.name),
                             settings.applies(param, any_world()), param.is_picture});
        } else if (param.record != nullptr && param.record->pack == nullptr) {
            int number = 0;
            for (const Settings& record : settings.records(param.name))
                list_files(record, fmt::format("{}{}.{}.", prefix, param.name, ++number), files);
        }
    }
}

/// Changes a copy, since others may hold the same region.
void change_regions(Document& parent, const std::function<void(Document&)>& change) {
    for (Nested& region : parent.regions) {
        auto changed = std::make_shared<Document>(*region.document);
        change(*changed);
        region.document = std::move(changed);
    }
}

/// Hands a setting of the world down to the regions that had the same.
void hand_down(Document& parent, std::string_view name, const Value& earlier) {
    if (std::ranges::count(inherited_settings, name) == 0) return;
    change_regions(parent, [&](Document& region) {
        if (region.world_settings[name] != earlier) return;
        region.world_settings.set(name, parent.world_settings[name]);
        hand_down(region, name, earlier);
    });
}

/// What has been placed in a region stays on its ground.
void follow_frame(Document& region, const Reshaping& reshaping) {
    for (Layer& layer : region.layers) {
        if (layer.type->frame == nullptr) reshape(layer, reshaping);
    }
    std::vector<Settings> views = region.world_settings.records("views");
    for (Settings& view : views) view.set("at", reshaping.moved(view.list<PathPoint>("at")));
    if (!views.empty()) region.world_settings.set("views", Records(std::move(views)));
    change_regions(region, [&](Document& within) {
        for (Layer& layer : within.layers) {
            if (layer.type->frame != nullptr) layer.type->reshape(layer.settings, reshaping);
        }
    });
}

} // namespace

const std::string& Layer::group() const {
    static const std::string none;
    return type->shapes_land() ? settings.text("group") : none;
}

void Layer::put_in_group(const std::string& group_id) {
    if (type->shapes_land()) settings.set("group", group_id);
}

const std::string& Layer::given_name() const {
    return settings.text("name").empty() ? id : settings.text("name");
}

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

std::vector<FileUse> Layer::files() const {
    std::vector<FileUse> all;
    list_files(settings, "", all);
    return all;
}

std::optional<FileUse> Layer::missing_file() const {
    const auto is_missing = [](const std::filesystem::path& file) {
        std::error_code unreadable;
        return !std::filesystem::exists(file, unreadable);
    };
    for (const FileUse& use : files()) {
        if (use.applies && !(use.is_optional && use.value.empty()) &&
            std::ranges::any_of(paths_in(use.value), is_missing))
            return use;
    }
    return std::nullopt;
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
    const Stack stack(*this);
    return hash_of(stack.key_of(stack.top()), stack.world().invert, stack.world().climate.key());
}

bool Document::seeded() const {
    return std::ranges::any_of(LayerTree(*this).nodes(), [](const LayerTree::Node& node) {
        const LayerType& type = *node.layer->type;
        return node.shows && type.shapes_land() && (type.seeded || node.reads.seed);
    });
}

const Layer* Document::shown(std::string_view type) const {
    const LayerTree tree(*this);
    const Layer* topmost = nullptr;
    for (const LayerTree::Node& node : tree.nodes()) {
        if (node.shows && node.layer->type->name == type) topmost = node.layer;
    }
    return topmost;
}

const Layer* Document::find(std::string_view id) const {
    auto found = std::ranges::find(layers, id, &Layer::id);
    if (found == layers.end())
        found =
            std::ranges::find_if(layers, [&](const Layer& each) { return same_name(each.id, id); });
    return found == layers.end() ? nullptr : &*found;
}

const Layer& Document::layer(std::string_view id) const {
    if (const Layer* found = find(id)) return *found;
    std::vector<std::string_view> ids{world_id};
    for (const Layer& each : layers) ids.emplace_back(each.id);
    fail_usage("This document has no layer \"{}\". It has: {}.", id, joined(ids));
}

Layer& Document::layer(std::string_view id) {
    return layers[&std::as_const(*this).layer(id) - layers.data()];
}

std::vector<const Layer*> Document::members_of(std::string_view group, LayerKind kind) const {
    std::vector<const Layer*> members;
    for (const Layer& each : layers) {
        if (each.type->kind == kind && same_name(each.group(), group)) members.push_back(&each);
    }
    return members;
}

int Document::depth() const {
    int deepest = 0;
    for (const Layer& layer : layers) {
        for (const Param& param : layer.type->schema) {
            const auto* nested = std::get_if<Nested>(&layer.settings[param.name]);
            if (nested != nullptr && nested->document)
                deepest = std::max(deepest, 1 + nested->document->depth());
        }
    }
    return deepest;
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
    for (const Nested& region : regions)
        std::ranges::copy(region.document->all_layers(), std::back_inserter(all));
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
    change_regions(*this, [&](Document& region) { region.change_all_layers(change); });
}

Layer& Document::add_layer(const LayerType& type) {
    Layer layer{free_id(type), &type, Settings(type.schema)};
    if (type.suit != nullptr) type.suit(layer.settings, world());
    return layers.emplace_back(std::move(layer));
}

std::string Document::free_id(const LayerType& type) const {
    if (layers.size() >= most_layers)
        fail_usage("A project can have at most {} layers.", most_layers);
    std::unordered_set<std::string_view> taken;
    for (const Layer& each : layers) taken.insert(each.id);
    std::string id(type.name);
    for (int number = 2; taken.contains(id); ++number) id = fmt::format("{}{}", type.name, number);
    return id;
}

void Document::set(std::string_view address, std::string_view text, Checking checking) {
    set_value(address, parse_value(param(address), text, trimmed(address), world().shape),
              checking);
}

void Document::set_value(std::string_view address, Value value, Checking checking) {
    const Target target = target_at(*this, address);
    const Param& found = *addressed_by(*this, target).param;
    const World before = world();
    if (target.layer == nullptr) {
        if (target.path.find('.') != std::string_view::npos) {
            world_settings =
                with_value(world_settings, target.path, std::move(value), before.shape, checking);
            return;
        }
        if (found.name == "shape" && value != world_settings["shape"] && !regions.empty())
            fail_usage(
                "Regions are cut from this world, so it keeps its shape. Remove them first: in the "
                "window, or with --remove-region.");
        const Value earlier = world_settings[found.name];
        set_world_value(world_settings, found.name, std::move(value));
        hand_down(*this, found.name, earlier);
        if (world().shape == before.shape) return;
        for (Layer& each : layers) reshape(each, Reshaping(before, world()));
        return;
    }

    Settings& settings = layer(target.id).settings;
    const Settings earlier = settings;
    try {
        if (target.shorthand != nullptr) {
            target.layer->type->shorthands->put(settings, found, std::move(value));
        } else {
            settings = with_value(earlier, target.path, std::move(value), before.shape, checking);
        }
        if (checking == Checking::now) check_links();
    } catch (const UsageError&) {
        settings = earlier;
        throw;
    }
    if (const World after = world();
        after.footprint != before.footprint && after.footprint && before.footprint)
        follow_frame(*this, Reshaping(before, after));
}

void Document::check() const {
    for (const Layer& each : layers) {
        for (const Param& list : each.type->schema) {
            if (list.record != nullptr && list.record->pack == nullptr)
                std::ranges::for_each(each.settings.records(list.name), list.record->check);
        }
    }
    check_links();
}

void Document::check_links() const {
    std::ignore = LayerTree(*this);
}

const Param& Document::param(std::string_view address) const {
    return *addressed_by(*this, target_at(*this, address)).param;
}

Value Document::value(std::string_view address) const {
    const Target target = target_at(*this, address);
    const Addressed found = addressed_by(*this, target);
    if (target.shorthand != nullptr)
        return target.layer->type->shorthands->get(found.owner, *found.param);
    return found.owner[found.param->name];
}

bool Document::applies(std::string_view address) const {
    const Addressed found = addressed_by(*this, target_at(*this, address));
    return found.owner.applies(*found.param, world());
}

void reshape(Layer& layer, const Reshaping& reshaping) {
    change_strokes(layer.settings,
                   [&](const Strokes& strokes) { return reshaping.moved(strokes); });
    if (layer.type->reshape != nullptr) layer.type->reshape(layer.settings, reshaping);
}

Document showable(Document document) {
    document.change_all_layers([](Layer& layer) {
        if (layer.missing_file()) layer.settings.set("visible", false);
    });
    return document;
}

} // namespace cratona
