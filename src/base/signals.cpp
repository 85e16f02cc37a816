#include "base/signals.hpp"

#include <csignal>

namespace cratona {
namespace {

const Job signalled_job;
std::atomic<int> received_signal = 0;

} // namespace

const Job& cancel_on_signals() {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const auto earlier = std::signal(number, [](int received) {
            received_signal = received;
            signalled_job.cancel();
        });
        if (earlier == SIG_IGN) std::signal(number, SIG_IGN);
    }
    // Reaching a limit on file size is then an ordinary write error.
    std::signal(SIGXFSZ, SIG_IGN);
    return signalled_job;
}

void end_if_signalled() {
    if (received_signal == 0) return;
    std::signal(received_signal, SIG_DFL);
    std::raise(received_signal);
}

} // namespace cratona
