#pragma once

#include <string>
#include <vector>

namespace cratona::bench {

/// How many times faster one benchmark is than another, each at its best in the same run.
struct Ratio {
    std::string ours;
    std::string peer;
};

/// Adds to the table at the end of the report. Call it from a static initialiser.
bool compare(const std::vector<Ratio>& ratios);

} // namespace cratona::bench
