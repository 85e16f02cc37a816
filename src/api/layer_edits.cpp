#include "api/layer_edits.hpp"

#include "api/placing.hpp"
#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "maps/maps.hpp"

#include <map>

namespace cratona {
namespace {

/// Lists the layers in the order in which they work, as a reader of the project expects them.
void put_in_order(Document& document) {
    const LayerTree tree(document);
    std::vector<Layer> ordered;
    for (const LayerTree::Node& node : tree.nodes()) ordered.push_back(*node.layer);
    document.layers = std::move(ordered);
}

/// None of the layers lies in another of them.
void put_into(Document& document, const LayerIds& moved, const Slot& slot) {
    const auto is_moved = [&](const Layer& layer) {
        return std::ranges::count(moved, layer.id) > 0;
    };
    // They go before the first layer above the slot that stays, or else to the end of the list.
    std::string next;
    const std::vector<const Layer*> members = document.members_of(slot.group, slot.kind);
    for (std::size_t place = members.size(); place > slot.place; --place) {
        if (!is_moved(*members[place - 1])) next = members[place - 1]->id;
    }
    std::vector<Layer> taken;
    for (const std::string& id : moved) taken.push_back(document.layer(id));
    std::erase_if(document.layers, is_moved);
    for (Layer& layer : taken) {
        layer.put_in_group(slot.group);
        const auto before = layer.type->kind == slot.kind
                                ? std::ranges::find(document.layers, next, &Layer::id)
                                : document.layers.end();
        document.layers.insert(before, std::move(layer));
    }
    put_in_order(document);
}

void require_loose(const Layer& layer) {
    if (!is_loose(layer))
        fail_usage("A region's own layer cannot be copied or removed: it holds the planet.");
}

void rename_links(Layer& layer, const std::map<std::string, std::string>& new_ids) {
    std::vector<Settings> terms = layer.settings.records("masks");
    for (Settings& term : terms) {
        const auto found = new_ids.find(linked_layer_of(term));
        if (found == new_ids.end()) continue;
        if (source_of(term) == TermSource::mask)
            term.set("by", found->second + std::string(mask_suffix));
        if (source_of(term) == TermSource::shape) term.set("of", found->second);
    }
    layer.settings.set("masks", Records(std::move(terms)));
}

void erase_layers(Document& document, const LayerIds& ids) {
    const auto goes = [&](const std::string& id) { return std::ranges::count(ids, id) > 0; };
    for (const Layer& layer : document.layers) {
        if (goes(layer.id)) continue;
        const MaskReads reads = layer.type->mask_reads(layer.settings, any_world());
        for (const MaskReads::Link& link : reads.masks) {
            if (goes(link.layer))
                fail_usage("The mask of {} is made from that of {}. Remove that term first.",
                           layer.title(), document.layer(link.layer).title());
        }
        for (const MaskReads::Link& link : reads.shapes) {
            if (goes(link.layer))
                fail_usage("The mask of {} follows {}. Remove that term first.", layer.title(),
                           document.layer(link.layer).title());
        }
    }
    std::erase_if(document.layers, [&](const Layer& layer) { return goes(layer.id); });
    for (ExportTarget target : targets_in(document.exports)) {
        const auto is_gone = [&](const std::string& map) { return goes(masked_layer_in(map)); };
        if (std::erase_if(target.request.maps, is_gone) == 0) continue;
        if (target.request.maps.empty()) {
            forget_target(document.exports, target.name);
        } else {
            keep_target(document.exports, target);
        }
    }
}

} // namespace

void free_its_name(const Document& document, Layer& layer) {
    const auto is_taken = [&](const Layer* other) {
        return other != &layer &&
               file_safe_name(other->given_name()) == file_safe_name(layer.given_name());
    };
    const std::vector<const Layer*> others = document.members_of({}, layer.type->kind);
    const std::string name = layer.given_name();
    for (int number = 2; std::ranges::any_of(others, is_taken); ++number)
        layer.settings.set("name", fmt::format("{} {}", name, number));
}

Slot slot_below(const Document& document, const std::string& id) {
    const Layer& layer = document.layer(id);
    const std::vector<const Layer*> members = document.members_of(layer.group(), layer.type->kind);
    return {layer.group(),
            static_cast<std::size_t>(std::ranges::find(members, &layer) - members.begin()),
            layer.type->kind};
}

Slot slot_above(const Document& document, const std::string& id) {
    if (id.empty()) return {{}, document.members_of({}).size()};
    Slot slot = slot_below(document, id);
    ++slot.place;
    return slot;
}

bool is_loose(const Layer& layer) {
    return layer.type->frame == nullptr;
}

std::string insert_layer(Document& document, const LayerType& type, const Slot& slot) {
    Layer& layer = document.add_layer(type);
    if (!type.shapes_land()) free_its_name(document, layer);
    std::string id = layer.id;
    put_into(document, {id}, slot);
    return id;
}

LayerIds insert_copies(Document& document, std::vector<Layer> layers, const Slot& slot) {
    std::map<std::string, std::string> new_ids;
    const std::size_t first = document.layers.size();
    for (Layer& copy : layers) {
        require_loose(copy);
        const std::string earlier = copy.id;
        if (std::string id = document.free_id(*copy.type); document.find(earlier) != nullptr)
            copy.id = std::move(id);
        if (copy.id != earlier && copy.settings.text("seed").empty())
            copy.settings.set("seed", earlier);
        if (!copy.type->shapes_land()) free_its_name(document, copy);
        new_ids[earlier] = copy.id;
        document.layers.push_back(std::move(copy));
    }
    LayerIds outermost;
    for (Layer& copy : std::span(document.layers).subspan(first)) {
        const auto group = new_ids.find(copy.group());
        if (group == new_ids.end()) outermost.push_back(copy.id);
        copy.put_in_group(group == new_ids.end() ? "" : group->second);
        rename_links(copy, new_ids);
    }
    put_into(document, outermost, slot);
    return outermost;
}

LayerIds outermost_of(const Document& document, const LayerIds& ids) {
    const LayerTree tree(document);
    LayerIds outermost;
    for (std::size_t index = tree.nodes().size(); index-- > 0;) {
        const LayerTree::Node& node = tree.nodes()[index];
        if (std::ranges::count(ids, node.layer->id) == 0) continue;
        outermost.insert(outermost.begin(), node.layer->id);
        index = node.first;
    }
    if (outermost.empty()) fail_usage("Select a layer first.");
    return outermost;
}

std::vector<Layer> branches_of(const Document& document, const LayerIds& ids) {
    const LayerTree tree(document);
    std::vector<Layer> layers;
    for (const std::string& id : outermost_of(document, ids)) {
        for (const LayerTree::Node& node : tree.branch(id)) {
            require_loose(*node.layer);
            layers.push_back(*node.layer);
        }
    }
    return layers;
}

LayerIds duplicate_layers(Document& document, const LayerIds& ids) {
    LayerIds copies = insert_copies(document, branches_of(document, ids),
                                    slot_above(document, outermost_of(document, ids).back()));
    for (const std::string& id : copies) {
        Settings& settings = document.layer(id).settings;
        if (document.layer(id).type->shapes_land() && !settings.text("name").empty())
            settings.set("name", say("{} copy", settings.text("name")));
    }
    return copies;
}

std::string remove_layers(Document& document, const LayerIds& ids) {
    const Slot slot = slot_below(document, outermost_of(document, ids).front());
    LayerIds gone;
    for (const Layer& layer : branches_of(document, ids)) gone.push_back(layer.id);
    erase_layers(document, gone);
    const std::vector<const Layer*> left = document.members_of(slot.group, slot.kind);
    return left.empty() ? slot.group : left[std::max<std::size_t>(slot.place, 1) - 1]->id;
}

Placement placement_in(const Document& document, const Slot& slot) {
    return slot.group.empty() ? Placement() : LayerTree(document)[slot.group].placement;
}

void move_layers(Document& document, const LayerIds& ids, const Slot& slot) {
    const LayerIds moved = outermost_of(document, ids);
    const Placement inside = placement_in(document, slot);
    for (const std::string& id : moved) keep_in_place(document, id, inside);
    put_into(document, moved, slot);
}

std::optional<Slot> next_slot(const Document& document, const std::string& id, bool upwards) {
    const Slot slot = slot_below(document, id);
    const auto beyond = [&](const std::string& other) {
        return upwards ? slot_above(document, other) : slot_below(document, other);
    };
    const std::vector<const Layer*> members = document.members_of(slot.group, slot.kind);
    if (upwards ? slot.place + 1 == members.size() : slot.place == 0)
        return slot.group.empty() ? std::nullopt : std::optional(beyond(slot.group));
    const Layer& neighbour = *members[upwards ? slot.place + 1 : slot.place - 1];
    if (!neighbour.type->is_group || !is_loose(*members[slot.place])) return beyond(neighbour.id);
    return Slot{neighbour.id, upwards ? 0 : document.members_of(neighbour.id).size()};
}

std::string group_layers(Document& document, const LayerIds& ids) {
    if (!document.layer(outermost_of(document, ids).back()).type->shapes_land())
        fail_usage("Only layers of land can be put into a group.");
    std::string id = insert_layer(document, layer_type("group"),
                                  slot_above(document, outermost_of(document, ids).back()));
    move_layers(document, ids, {id});
    return id;
}

std::string ungroup(Document& document, const std::string& id) {
    LayerIds members;
    for (const Layer* member : document.members_of(id)) members.push_back(member->id);
    if (!members.empty()) move_layers(document, members, slot_below(document, id));
    return remove_layers(document, {id});
}

bool can_follow_a_sketch(const Layer& layer) {
    return layer.type == &layer_type("tectonics");
}

std::string sketch_continents(Document& document, const std::string& id) {
    Settings& plates = document.layer(id).settings;
    if (plates.text("outline") != "below" && !plates.toggle("painted")) {
        plates.set("painted", true);
        // The plates have hidden the land below, which would now count as paint.
        const Slot own = slot_below(document, id);
        const std::vector<const Layer*> members = document.members_of(own.group);
        for (const Layer* lower : std::span(members).first(own.place))
            document.layer(lower->id).settings.set("visible", false);
    }
    const Slot slot = slot_below(document, id);
    const LayerType& sculpt = layer_type("sculpt");
    if (slot.place > 0) {
        const Layer& below = *document.members_of(slot.group)[slot.place - 1];
        if (below.type == &sculpt && below.visible()) return below.id;
    }
    std::string sketch = insert_layer(document, sculpt, slot);
    document.layer(sketch).settings.set("name", say("Paint"));
    return sketch;
}

void relink(Document& document, const Layer& lacking, const std::string& file) {
    const std::vector<std::filesystem::path> found = paths_in(file);
    document.change_all_layers([&](Layer& layer) {
        const auto put = [&](const FileUse& use, const std::string& value) {
            layer.settings =
                with_value(layer.settings, use.param, value, Shape::flat, Checking::later);
        };
        if (const auto missing = layer.missing_file(); missing && layer == lacking)
            put(*missing, value_of_paths(found));
        while (const auto missing = layer.missing_file()) {
            const std::filesystem::path name = std::filesystem::path(missing->value).filename();
            std::error_code absent;
            if (name.empty() ||
                !std::filesystem::exists(found.front().parent_path() / name, absent))
                break;
            put(*missing, value_of_paths({found.front().parent_path() / name}));
        }
    });
}

} // namespace cratona
