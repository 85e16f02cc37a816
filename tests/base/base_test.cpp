#include "base/cache.hpp"
#include "base/hash.hpp"
#include "base/memory.hpp"
#include "base/parallel.hpp"
#include "base/portable_math.hpp"
#include "base/staged_file.hpp"
#include "base/text.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <thread>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(PortableMath, AgreesWithTheCLibrary) {
    for (int i = -2000; i <= 2000; ++i) {
        const double angle = i * 0.00731;
        EXPECT_NEAR(portable::sin(angle), std::sin(angle), 1e-14);
        EXPECT_NEAR(portable::cos(angle), std::cos(angle), 1e-14);
        const double y = 3 * std::sin(angle);
        const double x = 3 * std::cos(angle);
        EXPECT_NEAR(portable::atan2(y, x), std::atan2(y, x), 1e-14);
    }
}

TEST(Hash, MixesAsSplitMix64Does) {
    EXPECT_EQ(mix(0x9e3779b97f4a7c15), 0xe220a8397b1dcdafU);
    EXPECT_NE(hash_of("ab", "c"), hash_of("a", "bc"));
}

TEST(Text, ReadsNumbersAsPeopleTypeThem) {
    EXPECT_EQ(parse_number(" +1.5\r\n"), 1.5);
    EXPECT_EQ(parse_number("\u22122e3"), -2000);
    EXPECT_EQ(parse_number(".5"), 0.5);
    for (const char* text : {"", "1,5", "1.5 m", "nan", "inf", "1e999", "+-1"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
}

TEST(Text, MatchesNamesLoosely) {
    EXPECT_TRUE(same_name(" Diamond_Square", "diamond-square"));
    EXPECT_TRUE(same_name("COLOUR", "color"));
    EXPECT_FALSE(same_name("noise", "noise2"));
}

struct Blob {
    std::size_t bytes;
    [[nodiscard]] std::size_t byte_size() const { return bytes; }
};

TEST(Cache, EvictsTheLeastRecentlyUsedToStayWithinItsBudget) {
    Cache cache(250);
    for (const int key : {1, 2, 1, 3}) cache.obtain<Blob>(key, [] { return Blob{100}; });
    EXPECT_EQ(cache.bytes_held(), 200U);
    EXPECT_FALSE(cache.holds(2));
    EXPECT_TRUE(cache.holds(1));
}

TEST(Cache, FindsWhatIsTooLargeWhileSomebodyHoldsIt) {
    Cache cache(10);
    auto held = cache.obtain<Blob>(1, [] { return Blob{100}; });
    EXPECT_EQ(cache.obtain<Blob>(1, [] { return Blob{5}; }), held);
    held.reset();
    EXPECT_FALSE(cache.holds(1));
}

TEST(Parallel, FinishesBandsInOrder) {
    std::vector<int> ends;
    const Job job;
    with_threads(4, [&] {
        stream_bands(job, {10, 3},
                     [&](Band band) { return [&, band] { ends.push_back(band.end); }; });
    });
    EXPECT_THAT(ends, ElementsAre(3, 6, 9, 10));
    EXPECT_EQ(job.progress(), 1);
}

TEST(Parallel, StopsSoonAfterCancelling) {
    const Job job;
    std::atomic<int> bands_run = 0;
    const auto work = [&](Band /*band*/) {
        ++bands_run;
        job.cancel();
    };
    EXPECT_THROW(with_threads(2, [&] { for_each_band(job, {1000, 1}, work); }), Cancelled);
    EXPECT_LE(bands_run, 2);
}

TEST(Parallel, AStreamThatFailsFreesTheStepsThatWaited) {
    const auto rows = std::make_shared<int>();
    std::atomic<int> prepared = 0;
    const auto work = [&](Band band) -> OrderedStep {
        if (band.index == 0) {
            while (prepared < 2) std::this_thread::yield();
            throw Cancelled();
        }
        ++prepared;
        return [rows] { ++*rows; };
    };
    EXPECT_THROW(with_threads(2, [&] { stream_bands(Job(), {10, 1}, work); }), Cancelled);
    EXPECT_EQ(rows.use_count(), 1);
}

TEST(Memory, RefusesWithTheFigure) {
    EXPECT_THAT(error_of([] { require_memory(5e15, "This"); }), HasSubstr("5000000.0 GB"));
    EXPECT_EQ(error_of([] { require_memory(1e6, "This"); }), "");
}

TEST(StagedFile, LeavesTheOldFileUntilItIsCommitted) {
    const Scratch folder;
    write_file(folder / "a", "old");
    StagedFile(folder / "a").write("abandoned");
    EXPECT_EQ(read_file(folder / "a"), "old");

    StagedFile file(folder / "a");
    file.write("new");
    file.commit();
    EXPECT_EQ(read_file(folder / "a"), "new");
    EXPECT_THAT(folder.names(), ElementsAre("a"));
}

TEST(StagedFile, KeepsLinksAndPermissions) {
    const Scratch folder;
    const auto private_file = fs::perms::owner_read | fs::perms::owner_write;
    write_file(folder / "real", "old");
    fs::permissions(folder / "real", private_file);
    fs::create_symlink("real", folder / "link");
    StagedFile file(folder / "link");
    file.write("new");
    file.commit();
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(read_file(folder / "real"), "new");
    EXPECT_EQ(fs::status(folder / "real").permissions(), private_file);
}

} // namespace
} // namespace cratona::test
