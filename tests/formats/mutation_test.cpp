#include "base/hash.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count);

namespace cratona::test {
namespace {

TEST(Readers, SurviveMutations) {
    const std::vector<std::string> pieces{
        "{", "}",  "[", "]", "\"", "\\", "#",      "1e308", "-0",    "0",
        "<", "/>", "-", ",", ";",  "\n", "1e-300", "nan",   "USE G", "scale 0 1 1"};
    int samples = 0;
    for (const fs::path& file : fs::directory_iterator(source_folder() / "tests/formats/samples")) {
        ++samples;
        const std::string sample = read_file(file);
        for (int trial = 0; trial < 1000; ++trial) {
            std::string text = sample;
            for (int edit = 0; edit <= trial % 3; ++edit) {
                const std::uint64_t dice = hash_of(trial, edit);
                text.replace(dice % text.size(), (dice >> 20) % 4,
                             pieces[(dice >> 40) % pieces.size()]);
            }
            text.insert(0, file.extension().string());
            ASSERT_EQ(LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(text.data()),
                                             text.size()),
                      0);
        }
    }
    EXPECT_GE(samples, 10);
}

} // namespace
} // namespace cratona::test
