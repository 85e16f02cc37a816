// Ctrl+C and its kin cancel work before they end the program, so half-written files are removed.
#pragma once

#include "base/job.hpp"

namespace cratona {

/// From now on such a signal only cancels the job that this returns.
[[nodiscard]] const Job& cancel_on_signals();

/// Ends the program by the signal that came, if one did. The shell must see it, or a script would
/// go on to its next command.
void end_if_signalled();

} // namespace cratona
