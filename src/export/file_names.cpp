#include "export/file_names.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <functional>
#include <regex>

namespace cratona {

std::string checked_pattern(std::string name, std::size_t maps, int faces, Size tiles,
                            const Engine* engine) {
    const auto lacks = [&](const char* part) { return name.find(part) == std::string::npos; };
    if (maps > 1 && lacks("{map}"))
        fail_usage("Several maps need {{map}} in the name, as in \"world_{{map}}.png\".");
    if (faces > 1 && lacks("{face}"))
        fail_usage("Six faces need {{face}} in the name, as in \"planet_{{face}}.png\".");
    if (tiles.area() > 1 && engine != nullptr && lacks("{x}") && lacks("{y}")) {
        name.insert(name.size() - extension_of(name).size(), engine->tile_ending);
    }
    if ((tiles.width > 1 && lacks("{x}")) || (tiles.height > 1 && lacks("{y}"))) {
        fail_usage("Tiles need {{x}} and {{y}} in the name, as in \"land_{{x}}_{{y}}.png\".");
    }
    return name;
}

std::string tile_name(const std::string& pattern, int x, int y, int digits) {
    const auto number = [&](int index) { return fmt::format("{:0{}}", index, digits); };
    return replaced(replaced(pattern, "{x}", number(x)), "{y}", number(y));
}

std::string companion_name(const std::filesystem::path& model, std::string_view ending) {
    std::string name = model.stem().string();
    const auto is_plain = [](unsigned char letter) {
        return letter > 127 ||
               std::string_view("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-")
                       .find(static_cast<char>(letter)) != std::string_view::npos;
    };
    std::ranges::replace_if(name, std::not_fn(is_plain), '_');
    // In a material file, that would be an option.
    if (name.starts_with('-')) name.front() = '_';
    // Otherwise "a b" and "a_b" would share their files.
    if (name != model.stem())
        name += fmt::format("-{:04x}", hash_of(model.stem().string()) & 0xffff);
    return name.append(ending);
}

std::filesystem::path instructions_path(const std::filesystem::path& pattern,
                                        const Engine& engine) {
    static const std::regex placeholder(R"(([_ .-][xy]?)?\{(map|x|y)\}|^\{(map|x|y)\}[_ .-]?)");
    std::string stem = std::regex_replace(pattern.stem().string(), placeholder, "");
    stem.erase(0, stem.find_first_not_of("_ .-"));
    const std::string folder =
        replaced(replaced(replaced(pattern.parent_path().string(), "{map}", "height"), "{x}", "0"),
                 "{y}", "0");
    return std::filesystem::path(folder) /
           fmt::format("{}.{}.txt", stem.empty() ? "terrain" : stem, engine.name);
}

std::filesystem::path name_to_spare(
    const std::filesystem::path& path,
    const std::function<bool(const std::filesystem::path&)>& is_own) {
    std::filesystem::path free = path;
    std::error_code absent;
    for (int number = 2; std::filesystem::exists(free, absent) && !is_own(free); ++number) {
        free.replace_filename(
            fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string()));
    }
    return free;
}

std::string as_part_of_a_name(std::string text) {
    std::ranges::replace_if(
        text, [](char sign) { return sign == '/' || sign == '{'; }, '_');
    return text;
}

} // namespace cratona
