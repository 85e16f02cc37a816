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
    toml::node* layers = node_named(document, "layer");
    if (layers == nullptr || !layers->is_array_of_tables()) return;
    for (toml::node& layer : *layers->as_array()) {
        toml::node* planet = node_named(*layer.as_table(), "planet");
        if (planet != nullptr && planet->is_table()) list_exports(*planet->as_table());
    }
}

} // namespace

void migrate_project(toml::table& root) {
    list_exports(root);
}

} // namespace cratona
