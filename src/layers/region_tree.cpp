#include "layers/region_tree.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <set>

namespace cratona {

namespace {

bool is_an_open_region(const Document& document) {
    const Layer* layer = region_layer_of(document);
    return layer != nullptr && parent_in(layer->settings) != nullptr;
}

void list_regions(const Document& parent, int depth, std::vector<ListedRegion>& list) {
    for (const Nested& region : parent.regions) {
        list.push_back({region_name(*region.document), depth, square_of(*region.document).span});
        list_regions(*region.document, depth + 1, list);
    }
}

bool holds_region(const Document& region, std::string_view name) {
    return same_name(region_name(region), name) ||
           std::ranges::any_of(region.regions, [&](const Nested& within) {
               return holds_region(*within.document, name);
           });
}

/// Of the open region, and of the document's own.
std::string first_fault(const Document& document) {
    const auto fault_of = [](const Document& region, const World& parent) {
        return region_fault(region_layer_of(region)->settings, parent, region_name(region));
    };
    std::string fault =
        is_an_open_region(document) ? fault_of(document, parent_of(document).world()) : "";
    for (const Nested& region : document.regions) {
        if (fault.empty()) fault = fault_of(*region.document, document.world());
    }
    return fault;
}

/// One that the parent holds is taken out, and holds the parent in turn.
Document opened_within(Document parent, std::string_view name) {
    const auto found = std::ranges::find_if(
        parent.regions, [&](const Nested& each) { return holds_region(*each.document, name); });
    Document region = *found->document;
    parent.regions.erase(found);
    region = with_parent(std::move(region), std::make_shared<Document>(std::move(parent)));
    return same_name(region_name(region), name) ? region : opened_within(std::move(region), name);
}

} // namespace

int region_depth(const Document& document) {
    return is_an_open_region(document) ? 1 + region_depth(parent_of(document)) : 0;
}

Document closed(const Document& region) {
    Document parent = parent_of(region);
    const auto name_of = [](const Nested& each) { return lower_case(region_name(*each.document)); };
    const auto after =
        std::ranges::upper_bound(parent.regions, lower_case(region_name(region)), {}, name_of);
    parent.regions.insert(after, {std::make_shared<Document>(with_parent(region, nullptr))});
    return parent;
}

Document topmost(Document document) {
    while (is_an_open_region(document)) document = closed(document);
    return document;
}

Document opened(const Document& document, std::string_view name) {
    const std::vector<ListedRegion> all = regions_in(document);
    if (all.empty()) {
        fail_usage(
            "There is no region \"{}\": this has none yet. To cut one, give its place and its "
            "width in km, such as 46.5,-8,30.",
            name);
    }
    return opened_within(topmost(document), find_named(all, name, "region").name);
}

Document without_region(const Document& document, std::string_view name) {
    const Document region = opened(document, name);
    const std::string open = open_name(document);
    return !open.empty() && holds_region(region, open) ? parent_of(region)
                                                       : opened_at(parent_of(region), open);
}

std::vector<ListedRegion> regions_in(const Document& document) {
    std::vector<ListedRegion> list;
    list_regions(topmost(document), 1, list);
    return list;
}

std::string free_region_name(const Document& document) {
    std::set<std::string> taken;
    for (const ListedRegion& region : regions_in(document)) taken.insert(lower_case(region.name));
    std::string name = "region";
    for (int number = 2; taken.contains(name); ++number) name = fmt::format("region{}", number);
    return name;
}

void check_regions(const Document& document, const Document& before) {
    if (const std::string fault = first_fault(document);
        !fault.empty() && first_fault(before).empty())
        fail_usage("{}", fault);
    const std::string name = open_name(document);
    if (name.empty() || name == open_name(before)) return;
    const auto has_it = [&](const ListedRegion& each) { return same_name(each.name, name); };
    if (std::ranges::count_if(regions_in(document), has_it) > 1)
        fail_usage("Another region is called \"{}\" already.", name);
}

Document opened_at(const Document& document, const std::string& name) {
    if (name == open_name(document)) return document;
    return name.empty() ? topmost(document) : opened(document, name);
}

std::string open_name(const Document& document) {
    return is_an_open_region(document) ? region_name(document) : "";
}

} // namespace cratona
