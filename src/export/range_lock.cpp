#include "export/range_lock.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

#include <cmath>
#include <sstream>

namespace cratona {
namespace {

/// Of the land's span, so that the next few strokes fit too.
constexpr double room_to_spare = 0.1;

} // namespace

Range with_a_span(Range range) {
    return {range.low, range.span() > 0 ? range.high : range.low + 1};
}

Range widened(Range locked, Range land) {
    const double rounding = locked.span() * rounding_share;
    const double room = room_to_spare * locked.united(land).span();
    return {land.low < locked.low - rounding ? std::floor(land.low - room) : locked.low,
            land.high > locked.high + rounding ? std::ceil(land.high + room) : locked.high};
}

std::string changed_settings(const std::string& earlier, const std::string& instructions) {
    std::string changes;
    std::istringstream lines(instructions);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(" ") && earlier.find(line + "\n") == std::string::npos)
            changes.append(changes.empty() ? "" : "; ").append(trimmed(line));
    }
    return changes;
}

std::string widening_note(const std::string& target, Range range, const std::string& changes) {
    const std::string note = say(
        "The land has outgrown the range of \"{}\", which is widened: black is now {:.8g} m and "
        "white {:.8g} m.",
        target, range.low, range.high);
    return changes.empty() ? note + say(" Retype these where the file is used.")
                           : note + say(" Retype {}.", changes);
}

} // namespace cratona
