#include "programs.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cratona::bench {

std::filesystem::path scratch_file(const std::string& extension) {
    return std::filesystem::temp_directory_path() /
           fmt::format("cratona-bench-{}{}", getpid(), extension);
}

void time_render(benchmark::State& state, std::vector<std::string> arguments,
                 const std::string& extension) {
    const auto folder = scratch_file("");
    std::filesystem::create_directory(folder);
    const auto file = folder / ("out" + extension);
    arguments.insert(arguments.begin(), {CRATONA_CLI, "render", "-o", file.string()});
    std::vector<char*> command(arguments.size() + 1);
    std::ranges::transform(arguments, command.begin(),
                           [](std::string& word) { return word.data(); });
    while (state.KeepRunning()) {
        // Spawning would share this process's memory until exec, and count its peak as the child's.
        const pid_t child = fork();
        if (child == 0) _exit(execv(command[0], command.data()));
        int status = -1;
        rusage usage{};
        wait4(child, &status, 0, &usage);
        if (status != 0) state.SkipWithError("cratona-cli failed");
        state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
    }
    std::filesystem::remove_all(folder);
}

} // namespace cratona::bench
