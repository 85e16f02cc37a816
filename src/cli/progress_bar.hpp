#pragma once

#include "base/job.hpp"

#include <thread>

namespace cratona::cli {

/// Shows a job's progress on stderr while it lives, if that is a terminal and the job is long.
class ProgressBar {
public:
    explicit ProgressBar(const Job& job);

private:
    std::jthread painter_;
};

} // namespace cratona::cli
