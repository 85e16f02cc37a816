#include "document/migration.hpp"

#include "base/text.hpp"
#include "document/toml_text.hpp"

namespace cratona {
namespace {

/// Format 1 has one `[export]`, with no name. That of an engine becomes the target of its name.
void list_exports(toml::table& document) {
    for (auto&& [key, node] : document) {
        toml::table* section = node.as_table();
        if (section == nullptr || !same_name(key.str(), "export")) continue;
        if (const toml::node* engine = node_named(*section, "for"))
            section->insert("name", engine->value_or(std::string()));
        toml::array list;
        list.push_back(std::move(*section));
        document.insert_or_assign(std::string(key.str()), std::move(list));
        break;
    }
}

/// Format 1 calls a region's parent its planet.
void rename_planet(toml::table& layer) {
    for (auto&& [key, node] : layer) {
        if (!node.is_table() || !same_name(key.str(), "planet") ||
            node_named(layer, "parent") != nullptr)
            continue;
        const std::string name(key.str());
        layer.insert("parent", std::move(*node.as_table()));
        layer.erase(name);
        break;
    }
}

} // namespace

void migrate_project(toml::table& root) {
    list_exports(root);
    toml::node* layers = node_named(root, "layer");
    if (layers == nullptr || !layers->is_array_of_tables()) return;
    for (toml::node& layer : *layers->as_array()) {
        rename_planet(*layer.as_table());
        for (auto&& entry : *layer.as_table()) {
            if (entry.second.is_table()) migrate_project(*entry.second.as_table());
        }
    }
}

} // namespace cratona
