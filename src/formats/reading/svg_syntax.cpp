// By the grammars of SVG 1.1, and its appendix F.6 for arcs.
#include "formats/reading/svg_syntax.hpp"

#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "base/text.hpp"

#include <charconv>

namespace cratona {
namespace {

using Eigen::Vector2d;

constexpr int steps_of_a_curve = 24;
constexpr double arc_step = 4 * radians_per_degree;

bool is_ascii_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

class SvgScanner {
public:
    explicit SvgScanner(std::string_view text) : rest_(text) {}

    /// The next sign after any blanks and commas, or 0 at the end.
    char peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\f,"), rest_.size()));
        return rest_.empty() ? '\0' : rest_.front();
    }
    char take() {
        const char next = peek();
        if (next == '\0') refuse();
        rest_.remove_prefix(1);
        return next;
    }
    double number() {
        if (peek() == '+') rest_.remove_prefix(1);
        double value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc() || !std::isfinite(value)) refuse();
        rest_.remove_prefix(end - rest_.data());
        return value;
    }
    Vector2d point() {
        const double x = number();
        return {x, number()};
    }
    /// An arc's flag is one digit, which the next number may follow at once.
    bool flag() {
        if (peek() != '0' && peek() != '1') refuse();
        return take() == '1';
    }
    [[nodiscard]] std::string_view rest() const { return rest_; }

    [[noreturn]] void refuse() const {
        constexpr std::size_t signs_shown = 20;
        if (rest_.empty()) fail("its numbers end too soon");
        fail("\"{}\" makes no sense there", rest_.substr(0, signs_shown));
    }

private:
    std::string_view rest_;
};

Eigen::Matrix2d svg_rotation(double radians) {
    const double cosine = portable::cos(radians);
    const double sine = portable::sin(radians);
    return Eigen::Matrix2d{{cosine, -sine}, {sine, cosine}};
}

Eigen::Affine2d one_transform(const std::string& name, std::vector<double> n) {
    const std::size_t count = n.size();
    n.resize(6);
    Eigen::Affine2d step = Eigen::Affine2d::Identity();
    if (name == "matrix" && count == 6) {
        step.affine() << n[0], n[2], n[4], n[1], n[3], n[5];
    } else if (name == "translate" && (count == 1 || count == 2)) {
        step.translate(Vector2d(n[0], n[1]));
    } else if (name == "scale" && (count == 1 || count == 2)) {
        step.scale(Vector2d(n[0], n[count - 1]));
    } else if (name == "rotate" && (count == 1 || count == 3)) {
        const Vector2d pivot(n[1], n[2]);
        step.translate(pivot).rotate(svg_rotation(n[0] * radians_per_degree)).translate(-pivot);
    } else if ((name == "skewx" || name == "skewy") && count == 1) {
        (name == "skewx" ? step(0, 1) : step(1, 0)) = portable::tan(n[0] * radians_per_degree);
    } else {
        fail("\"{}\" with {} numbers is no transform", name, count);
    }
    return step;
}

class SvgPathReader {
public:
    explicit SvgPathReader(std::string_view data) : text_(data) {}

    std::vector<FileLine> read() {
        for (char command = '\0'; text_.peek() != '\0';) {
            if (is_ascii_letter(text_.peek())) {
                command = text_.take();
            } else if (command == '\0' || command == 'Z' || command == 'z') {
                text_.refuse();
            }
            const bool is_relative = command >= 'a';
            follow(static_cast<char>(is_relative ? command - 'a' + 'A' : command),
                   is_relative ? at_ : Vector2d(0, 0));
            // Further points after a move draw lines.
            if (command == 'M' || command == 'm') command = is_relative ? 'l' : 'L';
        }
        return std::move(lines_);
    }

private:
    void follow(char command, const Vector2d origin) {
        const auto next = [&]() -> Vector2d { return origin + text_.point(); };
        const auto mirrored = [&](char curve, char smooth) -> Vector2d {
            return last_command_ == curve || last_command_ == smooth ? Vector2d(2 * at_ - handle_)
                                                                     : at_;
        };
        switch (command) {
        case 'M':
            start_ = at_ = next();
            is_drawing_ = false;
            break;
        case 'Z':
            line_to(start_);
            lines_.back().is_closed = true;
            is_drawing_ = false;
            break;
        case 'L':
            line_to(next());
            break;
        case 'H':
            line_to({origin.x() + text_.number(), at_.y()});
            break;
        case 'V':
            line_to({at_.x(), origin.y() + text_.number()});
            break;
        case 'C':
        case 'S': {
            const Vector2d first = command == 'C' ? next() : mirrored('C', 'S');
            handle_ = next();
            curve_to(first, handle_, next());
            break;
        }
        case 'Q':
        case 'T': {
            handle_ = command == 'Q' ? next() : mirrored('Q', 'T');
            const Vector2d end = next();
            curve_to((at_ + 2 * handle_) / 3, (end + 2 * handle_) / 3, end);
            break;
        }
        case 'A':
            read_arc(origin);
            break;
        default:
            fail("\"{}\" is no command of a path", command);
        }
        last_command_ = command;
    }

    void line_to(const Vector2d& end) {
        check_point_count(++points_);
        if (!is_drawing_) lines_.push_back({{{at_.x(), at_.y(), NAN}}});
        is_drawing_ = true;
        lines_.back().points.push_back({end.x(), end.y(), NAN});
        at_ = end;
    }

    void curve_to(const Vector2d& first, const Vector2d& second, const Vector2d& end) {
        const Vector2d from = at_;
        for (int step = 1; step < steps_of_a_curve; ++step) {
            const double t = static_cast<double>(step) / steps_of_a_curve;
            const double s = 1 - t;
            line_to(s * s * s * from + 3 * s * s * t * first + 3 * s * t * t * second +
                    t * t * t * end);
        }
        line_to(end);
    }

    void read_arc(const Vector2d& origin) {
        Vector2d radii = text_.point().cwiseAbs();
        const Eigen::Matrix2d tilt = svg_rotation(text_.number() * radians_per_degree);
        const bool is_large = text_.flag();
        const bool is_clockwise = text_.flag();
        const Vector2d end = origin + text_.point();

        // Measured in radii, the ellipse is the unit circle, and this is half the chord.
        Vector2d half = (tilt.transpose() * (end - at_) / 2).cwiseQuotient(radii);
        const double length = half.norm();
        if (!std::isnormal(length)) return line_to(end);
        const double growth = std::max(1.0, length);
        radii *= growth;
        half /= growth;
        const double sine = length / growth;
        const double cosine = std::sqrt(1 - sine * sine) * (is_large ? -1 : 1);
        const double way = is_clockwise ? 1 : -1;
        const Vector2d centre = Vector2d(-half.y(), half.x()) * (way * cosine / sine);
        const double angle = 2 * portable::atan2(sine, cosine);
        const Vector2d middle = (at_ + end) / 2;
        const int steps = static_cast<int>(std::ceil(angle / arc_step));
        for (int step = 1; step < steps; ++step) {
            const Vector2d on_circle =
                centre + svg_rotation(way * angle * step / steps) * (-half - centre);
            line_to(middle + tilt * on_circle.cwiseProduct(radii));
        }
        line_to(end);
    }

    SvgScanner text_;
    std::vector<FileLine> lines_;
    std::size_t points_ = 0;
    bool is_drawing_ = false;
    char last_command_ = '\0';
    Vector2d at_{0, 0};
    Vector2d start_{0, 0};
    Vector2d handle_{0, 0}; ///< The last control point, which a smooth curve mirrors.
};

} // namespace

std::vector<double> svg_numbers(std::string_view text) {
    std::vector<double> numbers;
    for (SvgScanner scanner(text); scanner.peek() != '\0';) numbers.push_back(scanner.number());
    return numbers;
}

double svg_length(std::string_view text, double whole) {
    constexpr double inch = 96;
    const std::array<std::pair<std::string_view, double>, 8> units{{{"", 1},
                                                                    {"px", 1},
                                                                    {"pt", inch / 72},
                                                                    {"pc", inch / 6},
                                                                    {"mm", inch / 25.4},
                                                                    {"cm", inch / 2.54},
                                                                    {"in", inch},
                                                                    {"%", whole / 100}}};
    SvgScanner scanner(text);
    const double number = scanner.number();
    const std::string unit = lower_case(trimmed(scanner.rest()));
    for (const auto& [name, factor] : units) {
        if (unit == name) return number * factor;
    }
    fail("\"{}\" is no length", text);
}

Eigen::Affine2d svg_transform(std::string_view text) {
    Eigen::Affine2d whole = Eigen::Affine2d::Identity();
    if (trimmed(text) == "none") return whole;
    for (SvgScanner scanner(text); scanner.peek() != '\0';) {
        std::string name;
        while (is_ascii_letter(scanner.peek())) name += scanner.take();
        if (scanner.peek() != '(') scanner.refuse();
        scanner.take();
        std::vector<double> numbers;
        while (scanner.peek() != ')') numbers.push_back(scanner.number());
        scanner.take();
        whole = whole * one_transform(lower_case(name), std::move(numbers));
    }
    return whole;
}

std::vector<FileLine> svg_subpaths(std::string_view data) {
    return SvgPathReader(data).read();
}

} // namespace cratona
