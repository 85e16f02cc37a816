#include "api/assignments.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace cratona {
namespace {

std::string id_in(const std::string& assignment) {
    return assignment.substr(0, assignment.find('.'));
}

bool is_for_a_mask(const std::string& assignment) {
    return lower_case(assignment).find(".mask") < assignment.find('=');
}

/// Whether it lets a mask go by another layer's mask, or by a shape.
bool links_a_mask(const std::string& assignment) {
    const std::string value = lower_case(assignment.substr(assignment.find('=') + 1));
    return is_for_a_mask(assignment) && (value.find(mask_suffix) != std::string::npos ||
                                         value.find("shape") != std::string::npos);
}

/// What is typed for a layer is meant for the world's final shape, and what is typed for a term for
/// its final map. So the world and its frame come first, then whole masks, and then what their
/// terms go by.
int rank_of(const std::string& assignment) {
    const std::string address = lower_case(trimmed(assignment.substr(0, assignment.find('='))));
    const std::array is_of_rank{
        sets_a_measure(assignment), is_for(assignment, world_id) || is_for(assignment, "region"),
        address.ends_with(".masks"), address.ends_with(".mask") || address.ends_with(".by"), true};
    return static_cast<int>(std::ranges::find(is_of_rank, true) - is_of_rank.begin());
}

} // namespace

bool is_for(const std::string& assignment, std::string_view id) {
    return same_name(id_in(assignment), id);
}

bool is_for_a_layer_of(const Document& document, const std::string& assignment) {
    return std::ranges::any_of(document.layers,
                               [&](const Layer& layer) { return is_for(assignment, layer.id); });
}

bool sets(const std::string& assignment, std::string_view address) {
    return same_name(assignment.substr(0, assignment.find('=')), address);
}

bool sets_a_measure(const std::string& assignment) {
    return sets(assignment, "world.radius") || sets(assignment, "world.extent") ||
           sets(assignment, "world.aspect");
}

std::vector<std::string> assign_quietly(Document& document, std::vector<std::string> assignments) {
    std::ranges::stable_sort(assignments, {}, rank_of);
    std::vector<std::string> addresses;
    for (const std::string_view assignment : assignments) {
        const auto equals = assignment.find('=');
        if (equals == std::string::npos) {
            fail_usage("--set needs ID.PARAM=VALUE, such as world.wrap=true, not \"{}\".",
                       assignment);
        }
        document.set(addresses.emplace_back(assignment.substr(0, equals)),
                     trimmed(assignment.substr(equals + 1)), Checking::later);
    }
    return addresses;
}

std::vector<std::string> assign_all(Document& document,
                                    const std::vector<std::string>& assignments) {
    const Document before = document;
    const std::vector<std::string> addresses = assign_quietly(document, assignments);
    document.check();
    check_regions(document, before);
    std::vector<std::string> warnings;
    for (const std::string& address : addresses) {
        if (document.applies(address)) continue;
        warnings.push_back(say("{} has no effect here. It applies only {}.", address,
                               document.param(address).condition.text));
    }
    return warnings;
}

Document as_assigned(Document document, const std::vector<std::string>& assignments) {
    std::vector<std::string> possible;
    for (const std::string& text : assignments) {
        const auto links_its_mask = [&](const std::string& other) {
            return is_for(other, id_in(text)) && links_a_mask(other);
        };
        const bool links =
            sets(text, id_in(text) + ".group") ||
            (is_for_a_mask(text) && std::ranges::any_of(assignments, links_its_mask));
        if (is_for(text, world_id) || (!links && is_for_a_layer_of(document, text)))
            possible.push_back(text);
    }
    assign_quietly(document, possible);
    return document;
}

} // namespace cratona
