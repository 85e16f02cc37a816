#include "export/stand_ins.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "document/guarded_file.hpp"
#include "export/file_names.hpp"

namespace cratona {

std::filesystem::path StandIns::path_for(const std::filesystem::path& usual, const IsOwn& is_own) {
    std::filesystem::path free = name_to_spare(usual, [&](const std::filesystem::path& file) {
        return is_own(file) && !is_source_of(document_, file);
    });
    if (free != usual) {
        names_.emplace_back(usual.filename().string(), free.filename().string());
        warnings_.push_back(
            say("{} is not as Cratona wrote it, or is in use, so it stays. {} takes its place.",
                names_.back().first, names_.back().second));
    }
    return free;
}

std::string StandIns::named_in(std::string_view text) const {
    std::string changed(text);
    for (const auto& [usual, stand_in] : names_) changed = replaced(changed, usual, stand_in);
    return changed;
}

} // namespace cratona
