#pragma once

#include <benchmark/benchmark.h>

#include <filesystem>
#include <string>
#include <vector>

namespace cratona::bench {

/// A name in the folder for temporary files.
[[nodiscard]] std::filesystem::path scratch_file(const std::string& extension);

/// Times the whole of `cratona-cli render`, start-up included, and notes its peak memory.
void time_render(benchmark::State& state, std::vector<std::string> arguments,
                 const std::string& extension);

} // namespace cratona::bench
