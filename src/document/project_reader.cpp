#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/layer_tree.hpp"
#include "document/migration.hpp"
#include "document/project_file.hpp"
#include "document/toml_text.hpp"
#include "document/value_reader.hpp"

#include <toml++/toml.h>

#include <fstream>
#include <sstream>

namespace cratona {
namespace {

namespace fs = std::filesystem;

class ProjectReader {
public:
    ProjectReader(fs::path file, LayerTypes types) : file_(std::move(file)), types_(types) {}

    Document read(std::string_view text) {
        try {
            *comments_ = scan_toml(text, line_);
            line_ = 1;
            read_root(toml::parse(text));
        } catch (const toml::parse_error& error) {
            fail_at(error.source().begin.line, error.description());
        } catch (const UsageError& error) {
            fail_at(line_, error.what());
        } catch (const fs::filesystem_error& error) {
            fail_at(line_, error.code().message());
        }
        return std::move(document_);
    }

private:
    [[noreturn]] void fail_at(std::size_t line, std::string_view cause) const {
        fail("{}, line {}: {}", file_.string(), line, cause);
    }

    /// Gives the comments of a line to what stands on it, unless something else has them.
    void keep_comment(const toml::node& node, Anchor anchor, Comments& kept) {
        if (auto found = comments_->extract(node.source().begin.line))
            kept[std::move(anchor)] = std::move(found.mapped());
    }

    /// Comments of these lines that have no place of their own stand above the anchor.
    void gather_comments(std::size_t first_line, std::size_t last_line, const Anchor& anchor,
                         Comments& kept) {
        for (auto found = comments_->lower_bound(first_line);
             found != comments_->end() && found->first <= last_line;
             found = comments_->erase(found)) {
            const Comment& comment = found->second;
            std::vector<std::string>& above = kept[anchor].above;
            above.insert(above.end(), comment.above.begin(), comment.above.end());
            if (!comment.beside.empty()) above.push_back(comment.beside);
        }
    }

    /// Gives each record, in lists within it too, the next item's anchor.
    void keep_item_comments(const toml::node& value, Anchor& next, Comments& kept) {
        if (!value.is_array_of_tables()) return;
        for (const toml::node& item : *value.as_array()) {
            keep_comment(item, next, kept);
            ++next.item;
            for (const auto& entry : *item.as_table()) keep_item_comments(entry.second, next, kept);
        }
    }

    void keep_comments(const toml::node& value, std::string_view key, Comments& kept) {
        keep_comment(value, {std::string(key)}, kept);
        Anchor first{std::string(key), 0};
        keep_item_comments(value, first, kept);
        gather_comments(value.source().begin.line, value.source().end.line, {std::string(key)},
                        kept);
    }

    const toml::table& table_of(const toml::node& node, std::string_view header) {
        if (!values_.visit(node).is_table())
            fail_usage("Expected a section that starts with {}.", header);
        return *node.as_table();
    }

    void check_format(const toml::table& root) {
        const toml::node* format = node_named(root, "format");
        if (format == nullptr) fail_usage("A project starts with \"format = {}\".", current_format);
        const auto version = parse_integer(values_.text_of(*format));
        if (!version || *version < 1) fail_usage("The format must be a whole number from 1.");
        if (*version > current_format) {
            fail_usage("This project has format {}, and this Cratona reads up to {}. Update it.",
                       *version, current_format);
        }
    }

    void read_root(toml::table root) {
        check_format(root);
        migrate_project(root);
        keep_comments(*node_named(root, "format"), "format", document_.comments);
        read_document(root, {"format"});
        gather_comments(0, SIZE_MAX, {std::string(end_anchor)}, document_.comments);
    }

    /// `header` is how its first section starts.
    Nested read_nested(const toml::node& node, std::string_view header, bool is_a_step_of_regions) {
        if (is_a_step_of_regions && region_steps_ == 2 * deepest_regions)
            fail_usage("Regions can lie at most {} deep within one another.", deepest_regions);
        if (!is_a_step_of_regions && depth_ == deepest_recipes)
            fail_usage("Recipes can lie at most {} deep within one another.", deepest_recipes);
        ProjectReader reader(file_, types_);
        reader.depth_ = depth_ + (is_a_step_of_regions ? 0 : 1);
        reader.region_steps_ = region_steps_ + (is_a_step_of_regions ? 1 : 0);
        reader.comments_ = comments_;
        try {
            reader.read_document(reader.table_of(node, header), {});
        } catch (const UsageError&) {
            line_ = reader.line_;
            throw;
        }
        keep_comment(node, {"format"}, reader.document_.comments);
        return {std::make_shared<Document>(std::move(reader.document_))};
    }

    void read_regions(const toml::node& node) {
        if (!values_.visit(node).is_array()) fail_usage("Each region starts with [[region]].");
        if (node.as_array()->size() > most_regions)
            fail_usage("A world can have at most {} regions.", most_regions);
        for (const toml::node& section : *node.as_array()) {
            document_.regions.push_back(read_nested(section, "[[region]]", true));
            values_.visit(section);
            if (!document_.regions.back().document->world().is_region)
                fail_usage(
                    "A region needs a layer of the type \"region\", which says where it lies.");
        }
    }

    void read_document(const toml::table& root, std::vector<std::string_view> keys) {
        keys.insert(keys.end(), {"description", world_id, "export", "layer", "region"});
        values_.refuse_other_keys(root, keys);
        if (const auto* text = node_named(root, "description")) {
            document_.description = values_.text_of(*text);
            keep_comments(*text, "description", document_.comments);
        }
        if (const auto* world = node_named(root, world_id)) {
            read_settings(table_of(*world, "[world]"), world_id, document_.world_settings,
                          document_.world_comments, {});
        }
        if (const auto* targets = node_named(root, "export")) read_exports(*targets);
        if (const auto* regions = node_named(root, "region")) read_regions(*regions);
        const toml::node* layers = node_named(root, "layer");
        if (layers == nullptr) return;
        if (!values_.visit(*layers).is_array()) fail_usage("Each layer starts with [[layer]].");
        if (layers->as_array()->size() > most_layers) {
            fail_usage("A project can have at most {} layers.", most_layers);
        }
        for (const toml::node& layer : *layers->as_array())
            read_layer(table_of(layer, "[[layer]]"));
        check_links(*layers->as_array());
    }

    void check_links(const toml::array& layers) {
        try {
            document_.check_links();
        } catch (const LinkError& error) {
            const toml::node* node = node_named(*layers[error.layer].as_table(), error.param);
            if (node == nullptr) node = &layers[error.layer];
            const toml::array* items = node->as_array();
            values_.visit(items != nullptr && error.item < items->size() ? (*items)[error.item]
                                                                         : *node);
            throw;
        }
    }

    void read_exports(const toml::node& node) {
        if (!values_.visit(node).is_array()) fail_usage("Each export starts with [[export]].");
        if (node.as_array()->size() > most_export_targets)
            fail_usage("A project can have at most {} export targets.", most_export_targets);
        for (const toml::node& section : *node.as_array()) {
            SavedExport saved;
            const toml::table& table = table_of(section, "[[export]]");
            read_settings(table, "export", saved.settings, saved.comments, {});
            // The slash that makes an output a folder is not kept in a file's value.
            if (const toml::node* file = node_named(table, "file");
                file != nullptr && file->value_or(std::string()).ends_with('/'))
                saved.settings.set("folder", true);
            const std::string& name = saved.settings.text("name");
            if (find_target(document_.exports, name)) fail_usage("The name \"{}\" is taken.", name);
            document_.exports.push_back(std::move(saved));
        }
    }

    void read_layer(const toml::table& table) {
        const toml::node* type_name = node_named(table, "type");
        if (type_name == nullptr) fail_usage("This layer has no type.");
        const LayerType& type = find_named(types_, values_.text_of(*type_name), "layer type");

        Layer& layer = document_.add_layer(type);
        layer.settings = Settings(type.schema);
        if (const auto* id = node_named(table, "id")) layer.id = checked_id(values_.text_of(*id));
        std::vector<std::string_view> keys{"type", "id"};
        for (const Param& param : type.shorthands->params) keys.push_back(param.name);
        read_shorthand_comments(table, layer);
        read_settings(table, layer.id, layer.settings, layer.comments, keys);
        for (const Param& param : type.shorthands->params) {
            if (const toml::node* node = node_named(table, param.name))
                type.shorthands->read(layer.settings, param,
                                      value_of(param, *node, layer.address(param.name)));
        }
    }

    /// A shorthand is saved as a part of the first record of its list, so its comments go there.
    void read_shorthand_comments(const toml::table& table, Layer& layer) {
        const std::string list(layer.type->shorthands->list);
        for (const Param& param : layer.type->shorthands->params) {
            const toml::node* node = node_named(table, param.name);
            if (node == nullptr) continue;
            const std::size_t first_line = node->source().begin.line;
            gather_comments(first_line, first_line, {list}, layer.comments);
            Anchor first_nested{list, 1};
            keep_item_comments(*node, first_nested, layer.comments);
            gather_comments(first_line, node->source().end.line, {list}, layer.comments);
        }
    }

    [[nodiscard]] std::string checked_id(std::string_view typed) const {
        std::string id = lower_case(trimmed(typed));
        if (id.empty() || id.find_first_of(".=") != std::string::npos) {
            fail_usage("A layer's id must not be empty, nor contain a dot or an equals sign.");
        }
        const auto same_id = [&](const Layer& layer) { return same_name(layer.id, id); };
        if (same_name(id, world_id) ||
            std::any_of(document_.layers.begin(), document_.layers.end() - 1, same_id)) {
            fail_usage("The id \"{}\" is taken.", id);
        }
        return id;
    }

    void read_settings(const toml::table& table, std::string_view id, Settings& settings,
                       Comments& comments, std::vector<std::string_view> keys) {
        keep_comment(table, {}, comments);
        for (const Param& param : settings.schema()) keys.push_back(param.name);
        values_.refuse_other_keys(table, keys);
        for (const std::string_view key : keys) {
            const toml::node* node = node_named(table, key);
            if (node != nullptr && !node->is_table()) keep_comments(*node, key, comments);
        }
        for (const Param& param : settings.schema()) {
            const toml::node* node = node_named(table, param.name);
            if (node == nullptr) continue;
            Value value = value_of(param, *node, fmt::format("{}.{}", id, param.name));
            if (&settings == &document_.world_settings) {
                set_world_value(settings, param.name, std::move(value));
            } else {
                settings.set(param.name, std::move(value));
            }
        }
    }

    /// A file is named from the folder that holds the project. If the project is opened through a
    /// link, as in a store of files by their hashes, the file may lie beside the link instead.
    [[nodiscard]] fs::path located(const fs::path& name) const {
        const fs::path by_project = folder_holding(file_) / name;
        const fs::path by_link = fs::absolute(file_).parent_path() / name;
        std::error_code absent;
        return !fs::exists(by_project, absent) && fs::exists(by_link, absent) ? by_link
                                                                              : by_project;
    }

    Value value_of(const Param& param, const toml::node& node, const std::string& title) {
        if (param.kind == ParamKind::document)
            return read_nested(node, fmt::format("[layer.{}.world]", param.name),
                               param.name == "parent");
        return values_.read(param, node, title, document_.world_settings.choice<Shape>("shape"));
    }

    fs::path file_;
    LayerTypes types_;
    Document document_;
    /// The comments that nothing has taken yet. The reader of a nested document shares them.
    std::shared_ptr<CommentsByLine> comments_ = std::make_shared<CommentsByLine>();
    std::size_t line_ = 1;
    int depth_ = 0;
    int region_steps_ = 0; ///< Up to parents, and down to their other regions.
    ValueReader values_{line_, [this](const fs::path& name) { return located(name); }};
};

} // namespace

Document parse_project(std::string_view text, const fs::path& file, LayerTypes types) {
    return ProjectReader(file, types).read(text);
}

Document read_project(const fs::path& file, LayerTypes types) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream)
        fail("Cannot read \"{}\": {}.", file.string(), std::generic_category().message(errno));
    std::ostringstream text;
    text << stream.rdbuf();
    return parse_project(text.view(), file, types);
}

} // namespace cratona
