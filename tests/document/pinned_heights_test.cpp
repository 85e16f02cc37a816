// Holds the heights that scripts get from presets and from added layers. A hash in
// tests/pinned_heights.txt changes only by a decision, with a line in CHANGELOG.md.
#include "api/layer_edits.hpp"
#include "api/new_layer.hpp"
#include "api/presets.hpp"
#include "layers/layers.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

void expect_pinned(const Project& project, const std::string& command) {
    static const std::string pins = read_file(source_folder() / "tests/pinned_heights.txt");
    const std::string line = hash_of_heights(project.render().heights) + " " + command + "\n";
    EXPECT_NE(pins.find(line), std::string::npos) << "Not in pinned_heights.txt: " << line;
}

TEST(PinnedHeights, OfEveryPreset) {
    for (const Preset& preset : presets()) {
        const std::string name(preset.name);
        expect_pinned(project_of(name, {"world.size=257"}), name);
    }
}

TEST(PinnedHeights, OfEveryLayerAsItIsAddedAndWithBlendReplace) {
    for (const std::string preset : {"simplex", "island", "planet"}) {
        for (const LayerType& type : layer_types()) {
            if (type.frame != nullptr || !type.shapes_land() ||
                (type.only_on && preset != "planet"))
                continue;
            Project project = project_of(preset, {"world.size=129"});
            const std::string id = project.add_layer(type.name);
            if (needed_file(type) != nullptr)
                project.set(id + ".file",
                            (source_folder() / "tests/projects/continents.png").string());
            const std::string command = preset + " --add " + std::string(type.name);
            expect_pinned(project, command);
            if (!type.generates) continue;
            project.set(id + ".blend", "replace");
            expect_pinned(project, command + " blend=replace");
        }
    }
}

} // namespace
} // namespace cratona::test
