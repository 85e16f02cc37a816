// The shapes that an SVG shows. Entities, links and style sheets outside it are never followed.
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reading/svg_syntax.hpp"

#include <pugixml.hpp>

#include <map>
#include <set>
#include <sstream>

namespace cratona {
namespace {

constexpr int deepest_svg_nesting = 100;
/// Clones of clones multiply, so it is visits that count.
constexpr int most_svg_visits = 1'000'000;

std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

/// Under any prefix.
std::string svg_attribute(const pugi::xml_node& element, std::string_view name) {
    for (const pugi::xml_attribute& attribute : element.attributes()) {
        if (without_prefix(attribute.name()) == name) return attribute.value();
    }
    return {};
}

bool declares_hidden(std::string_view declarations) {
    std::string plain = lower_case(declarations);
    std::erase_if(plain, [](char c) { return c >= 0 && c <= ' '; });
    plain = ";" + replaced(plain, "!important", "") + ";";
    constexpr std::array hiding{";display:none;", ";visibility:hidden;", ";visibility:collapse;",
                                ";opacity:0;"};
    return std::ranges::any_of(
        hiding, [&](const char* one) { return plain.find(one) != std::string::npos; });
}

/// Whether it is what a drawing program calls a thing that its user has not named, as `path12`.
bool is_automatic_name(std::string_view name) {
    constexpr std::array stems{"",          "path",   "line",    "polyline", "polygon", "rect",
                               "rectangle", "circle", "ellipse", "vector",   "use",     "xmlid"};
    const std::string stem = lower_case(name.substr(0, name.find_last_not_of("0123456789-_ ") + 1));
    return std::ranges::count(stems, stem) > 0;
}

/// By the count of crossings to the right of it.
bool encircles(const DrawnLine& ring, const DrawnPoint& point) {
    bool is_inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const DrawnPoint& a = ring[i];
        const DrawnPoint& b = ring[(i + 1) % ring.size()];
        if ((a[1] > point[1]) != (b[1] > point[1]) &&
            point[0] < a[0] + (point[1] - a[1]) / (b[1] - a[1]) * (b[0] - a[0]))
            is_inside = !is_inside;
    }
    return is_inside;
}

/// What an element takes over from those around it.
struct SvgContext {
    Eigen::Affine2d transform = Eigen::Affine2d::Identity();
    std::vector<pugi::xml_node> elements; ///< From the root down to itself.
};

class SvgReader {
public:
    SvgReader(Job job, const pugi::xml_node& root) : job_(std::move(job)), root_(root) {}

    ShapeFile read() {
        // The walk needs no recursion, so any depth is safe here.
        root_.find_node([this](const pugi::xml_node& node) {
            take_note_of(node);
            return false;
        });
        SvgContext context;
        std::vector<double> box = svg_numbers(root_.attribute("viewBox").value());
        if (box.empty()) box = {0, 0, length(root_, "width"), length(root_, "height")};
        if (box.size() != 4 || box[2] <= 0 || box[3] <= 0)
            fail("it has neither a viewBox nor a width and a height to lay over the world");
        view_ = {box[2], box[3]};
        file_.view = view_;
        context.transform.translate(Eigen::Vector2d(-box[0], -box[1]));
        file_.is_own =
            named_.contains("coasts") && named_.contains("land") && is_as_exported(named_["land"]);
        if (file_.is_own && svg_attribute(named_["shapes"], "data-layout") == "other")
            fail(
                "it shows a planet in another projection, or about another meridian than 0. Import "
                "its GeoJSON");
        visit(root_, context);
        return std::move(file_);
    }

private:
    static bool is_as_exported(const pugi::xml_node& land) {
        return svg_attribute(land, "fill") == "#f0ead8";
    }

    void take_note_of(const pugi::xml_node& node) {
        if (const pugi::xml_attribute id = node.attribute("id"); !id.empty())
            named_.emplace(id.value(), node);
        if (without_prefix(node.parent().name()) != "style") return;
        // Illustrator hides by rules for classes.
        std::istringstream rules(node.value());
        for (std::string rule; std::getline(rules, rule, '}');) {
            const std::size_t brace = rule.find('{');
            if (brace == std::string::npos || !declares_hidden(rule.substr(brace + 1))) continue;
            std::istringstream selectors(rule.substr(0, brace));
            for (std::string selector; std::getline(selectors, selector, ',');)
                hidden_.emplace(trimmed(selector));
        }
    }

    [[nodiscard]] bool is_left_out(const pugi::xml_node& element) const {
        const std::string id = element.attribute("id").value();
        constexpr std::array found_waters{"land", "rivers", "lakes", "coasts"};
        if (file_.is_own && std::ranges::count(found_waters, id) > 0) return true;
        std::string declarations = element.attribute("style").value();
        for (const char* name : {"display", "visibility", "opacity"})
            declarations += fmt::format(";{}:{}", name, element.attribute(name).value());
        std::istringstream classes(element.attribute("class").value());
        for (std::string name; classes >> name;) {
            if (hidden_.contains("." + name)) return true;
        }
        return declares_hidden(declarations) || hidden_.contains("#" + id);
    }

    [[nodiscard]] double length(const pugi::xml_node& element, const char* name) const {
        const std::string_view text = trimmed(element.attribute(name).value());
        const bool is_upright =
            std::string_view(name).find_first_of("yg") != std::string_view::npos;
        return text.empty() || text == "auto" ? 0 : svg_length(text, view_.at(is_upright ? 1 : 0));
    }

    static std::string title_of(const pugi::xml_node& element) {
        for (const char* name : {"data-id", "label", "id"}) {
            if (const std::string called = svg_attribute(element, name); !called.empty())
                return say("the {} \"{}\"", without_prefix(element.name()), called);
        }
        return say("the {} at byte {}", without_prefix(element.name()), element.offset_debug());
    }

    /// Where a clone or an inner `svg` puts what it holds.
    [[nodiscard]] Eigen::Affine2d frame_of(const pugi::xml_node& element) const {
        Eigen::Affine2d frame(Eigen::Translation2d(length(element, "x"), length(element, "y")));
        const std::vector<double> box = svg_numbers(element.attribute("viewBox").value());
        const Eigen::Vector2d size(length(element, "width"), length(element, "height"));
        if (box.size() != 4 || size.minCoeff() <= 0) return frame;
        Eigen::Vector2d scale(size.x() / box[2], size.y() / box[3]);
        if (svg_attribute(element, "preserveAspectRatio") != "none")
            scale.setConstant(scale.minCoeff());
        return frame.translate(size / 2).scale(scale).translate(
            Eigen::Vector2d(-box[0] - box[2] / 2, -box[1] - box[3] / 2));
    }

    void visit(const pugi::xml_node& element, SvgContext context) {
        job_.throw_if_cancelled();
        if (++visits_ > most_svg_visits) fail("it has more than {} elements", most_svg_visits);
        if (std::ssize(context.elements) > deepest_svg_nesting)
            fail("its groups or clones lie more than {} deep", deepest_svg_nesting);
        if (element.type() != pugi::node_element || is_left_out(element)) return;
        const std::string_view tag = without_prefix(element.name());
        const bool is_cloned =
            !context.elements.empty() && without_prefix(context.elements.back().name()) == "use";
        context.elements.push_back(element);
        try {
            context.transform =
                context.transform * svg_transform(element.attribute("transform").value());
            if (tag == "use" || (tag == "svg" && element != root_))
                context.transform = context.transform * frame_of(element);
            add_shape(lines_of(element, tag), context);
        } catch (const Error& cause) {
            fail("in {}, {}", title_of(element), cause.what());
        }
        if (const std::string link = svg_attribute(element, "href");
            tag == "use" && link.starts_with('#'))
            visit(named_[link.substr(1)], context);
        if (tag == "svg" || tag == "g" || tag == "a" || tag == "switch" ||
            (tag == "symbol" && is_cloned)) {
            for (const pugi::xml_node& child : element.children()) visit(child, context);
        }
    }

    [[nodiscard]] std::string rect_data(const pugi::xml_node& rect) const {
        const double width = length(rect, "width");
        const double height = length(rect, "height");
        if (width <= 0 || height <= 0) return {};
        const double rx =
            std::min(width / 2, length(rect, rect.attribute("rx").empty() ? "ry" : "rx"));
        const double ry =
            std::min(height / 2, length(rect, rect.attribute("ry").empty() ? "rx" : "ry"));
        const std::string corner = fmt::format("a{} {} 0 0 1", rx, ry);
        return fmt::format("M{0} {1}h{2}{6} {4} {5}v{3}{6} {7} {5}h{9}{6} {7} {8}v{10}{6} {4} {8}z",
                           length(rect, "x") + rx, length(rect, "y"), width - 2 * rx,
                           height - 2 * ry, rx, ry, corner, -rx, -ry, 2 * rx - width,
                           2 * ry - height);
    }

    [[nodiscard]] std::vector<FileLine> lines_of(const pugi::xml_node& element,
                                                 std::string_view tag) const {
        const auto at = [&](const char* name) { return length(element, name); };
        if (tag == "path") return svg_subpaths(element.attribute("d").value());
        if (tag == "rect") return svg_subpaths(rect_data(element));
        if (tag == "line") return {{{{at("x1"), at("y1"), NAN}, {at("x2"), at("y2"), NAN}}}};
        const std::string_view points = trimmed(element.attribute("points").value());
        if ((tag == "polyline" || tag == "polygon") && !points.empty())
            return svg_subpaths(fmt::format("M{}{}", points, tag == "polygon" ? "z" : ""));
        if (tag != "circle" && tag != "ellipse") return {};
        // An export marks a point with a dot.
        if (file_.is_own && !element.attribute("data-id").empty())
            return {{{{at("cx"), at("cy"), NAN}}}};
        const double rx = at(tag == "circle" ? "r" : "rx");
        const double ry = tag == "circle" ? rx : at("ry");
        if (rx <= 0 || ry <= 0) return {};
        return svg_subpaths(fmt::format("M{0} {1}a{2} {3} 0 0 1 {4} 0a{2} {3} 0 0 1 {5} 0z",
                                        at("cx") + rx, at("cy"), rx, ry, -2 * rx, 2 * rx));
    }

    /// Its labels and properties are its own, and then those of the groups around it.
    static void describe(const SvgContext& context, FileShape& shape) {
        constexpr std::string_view data = "data-";
        for (std::size_t depth = context.elements.size(); depth-- > 0;) {
            const pugi::xml_node& each = context.elements[depth];
            for (const char* name : {"data-kind", "class", "label", "data-name", "id"}) {
                if (std::string label = svg_attribute(each, name); !label.empty())
                    shape.labels.push_back(std::move(label));
            }
            for (const pugi::xml_attribute& attribute : each.attributes()) {
                if (const std::string_view name = attribute.name(); name.starts_with(data))
                    shape.properties.emplace_back(name.substr(data.size()), attribute.value());
            }
        }
        const pugi::xml_node& element = context.elements.back();
        shape.title = title_of(element);
        shape.id = svg_attribute(element, "data-id");
        if (!shape.id.empty()) return;
        // Illustrator writes an underscore so, and keeps the plain one for a blank.
        if (const std::string id = element.attribute("id").value(); !is_automatic_name(id))
            shape.id = replaced(id, "_x5F_", "_");
        for (const char* name : {"data-name", "label"}) {
            if (const std::string label = svg_attribute(element, name); !is_automatic_name(label))
                shape.name = label;
        }
    }

    /// Figma and others put a rectangle with no name behind the whole page.
    [[nodiscard]] bool is_backdrop(const pugi::xml_node& element, const FileShape& shape) const {
        if (without_prefix(element.name()) != "rect" || !shape.id.empty() || !shape.name.empty())
            return false;
        const DrawnLine& corners = shape.lines.front().points;
        return std::ranges::all_of(std::array{0, 1}, [&](int axis) {
            constexpr double slack = 0.01; // Of the page.
            const auto [low, high] = std::ranges::minmax(
                corners, {}, [&](const DrawnPoint& point) { return point[axis]; });
            return low[axis] <= slack * view_[axis] && high[axis] >= (1 - slack) * view_[axis];
        });
    }

    void add_shape(std::vector<FileLine> lines, const SvgContext& context) {
        FileShape shape;
        for (FileLine& line : lines) {
            points_ += line.points.size();
            check_point_count(points_);
            for (auto& [x, y, height] : line.points) {
                const Eigen::Vector2d placed = context.transform * Eigen::Vector2d(x, y);
                x = placed.x();
                y = placed.y();
            }
            const bool is_hole = line.is_closed && !shape.lines.empty() &&
                                 shape.lines.back().is_closed &&
                                 encircles(shape.lines.back().points, line.points.front());
            if (is_hole) {
                ++shape.holes;
            } else {
                shape.add_line(std::move(line.points), line.is_closed);
            }
        }
        if (shape.lines.empty()) return;
        describe(context, shape);
        const pugi::xml_node& element = context.elements.back();
        shape.is_final = file_.is_own && !element.attribute("data-id").empty();
        if (!is_backdrop(element, shape)) file_.shapes.push_back(std::move(shape));
    }

    Job job_;
    pugi::xml_node root_;
    ShapeFile file_;
    std::array<double, 2> view_{};
    std::map<std::string, pugi::xml_node> named_;
    std::set<std::string> hidden_; ///< Selectors of the style sheet.
    int visits_ = 0;
    std::size_t points_ = 0;
};

} // namespace

ShapeFile shapes_in_svg(const Job& job, std::string_view text) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
        !result)
        fail("it is not XML ({}, at byte {})", result.description(), result.offset);
    if (without_prefix(document.document_element().name()) != "svg") fail("it is XML, but no SVG");
    return SvgReader(job, document.document_element()).read();
}

} // namespace cratona
