#include "formats/gdal_scope.hpp"

#include <gtest/gtest.h>
#include <ogr_srs_api.h>

namespace cratona::test {
namespace {

TEST(Offline, DatumGridsAreNotFetchedWhateverTheEnvironmentSays) {
    setenv("PROJ_NETWORK", "ON", 1);
    const GdalScope gdal;
    EXPECT_EQ(OSRGetPROJEnableNetwork(), 0);
}

} // namespace
} // namespace cratona::test
