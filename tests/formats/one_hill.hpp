// One hill, stored in the many ways that files store it.
#pragma once

#include "base/text.hpp"
#include "formats/reading/height_file.hpp"
#include "layers/import_reading.hpp"
#include "layers/layers.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gdal_priv.h>
#include <gmock/gmock.h>
#include <ogr_spatialref.h>

#include <cmath>

namespace cratona::test {

class OneHill : public testing::Test {
protected:
    static constexpr int columns = 48;
    static constexpr int rows = 40;
    static constexpr std::array<double, 6> utm_place{500'000, 30, 0, 5'200'000, 0, -30};

    /// From about 500 to 2,000 m, in whole metres, and like none of its mirror images.
    static double hill(double x, double y) {
        return std::round(500 +
                          1400 * std::exp(-((x - 19) * (x - 19) + 2 * (y - 11) * (y - 11)) / 400) +
                          x + 1.3 * y);
    }

    using Heights = std::function<double(int x, int y)>;
    static std::vector<float> sampled(const Heights& height, Size size = {columns, rows}) {
        std::vector<float> values;
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) values.push_back(static_cast<float>(height(x, y)));
        }
        return values;
    }

    struct Stored {
        std::vector<Heights> bands{hill};
        GDALDataType type = GDT_Float32;
        std::optional<std::array<double, 6>> place = utm_place;
        std::string system = "EPSG:32632";
        Size size{columns, rows};
        std::function<void(GDALDataset&)> describe;
        const char* driver = "GTiff";
        std::string options; ///< Of creation, between spaces.
    };

    void store(const std::string& name, const Stored& stored) const {
        GDALAllRegister();
        GDALDriverManager& drivers = *GetGDALDriverManager();
        const auto [width, height] = stored.size;
        const GDALDatasetUniquePtr memory(drivers.GetDriverByName("MEM")->Create(
            "", width, height, static_cast<int>(stored.bands.size()), stored.type, nullptr));
        for (GDALRasterBand* band : memory->GetBands()) {
            std::vector<float> values = sampled(stored.bands[band->GetBand() - 1], stored.size);
            ASSERT_EQ(band->RasterIO(GF_Write, 0, 0, width, height, values.data(), width, height,
                                     GDT_Float32, 0, 0, nullptr),
                      CE_None);
        }
        if (auto place = stored.place) memory->SetGeoTransform(place->data());
        OGRSpatialReference system;
        system.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        if (stored.place && !stored.system.empty() &&
            system.SetFromUserInput(stored.system.c_str()) == OGRERR_NONE)
            memory->SetSpatialRef(&system);
        if (stored.describe) stored.describe(*memory);
        CPLStringList options(CSLTokenizeString(stored.options.c_str()));
        ASSERT_TRUE(
            GDALDatasetUniquePtr(drivers.GetDriverByName(stored.driver)
                                     ->CreateCopy((folder / name).c_str(), memory.get(), FALSE,
                                                  options.List(), nullptr, nullptr)));
    }

    /// Each is `import.PARAM=VALUE`.
    [[nodiscard]] HeightFile read(const std::string& name,
                                  const Assignments& assignments = {}) const {
        Document document;
        const Layer& import = document.add_layer(layer_type("import"));
        document.set("import.file", (folder / name).string());
        assign(document, assignments);
        Cache cache(0);
        return *load_import(Job(), cache, import.settings);
    }

    [[nodiscard]] std::string refusal_of(const std::string& name,
                                         const Assignments& assignments = {}) const {
        return error_of([&] { std::ignore = read(name, assignments); });
    }

    /// With no warning, and apart from its voids.
    static testing::AssertionResult holds(const HeightFile& file, const Heights& height = hill,
                                          double tolerance = 0.01, Size size = {columns, rows}) {
        auto failure = testing::AssertionFailure() << file.summary() << ": ";
        if (!file.notes.empty()) return failure << file.notes.front();
        if (file.size() != size) return failure << file.size().width << "x" << file.size().height;
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const float found = file.heights->at(0, x, y);
                if (!(file.voids && file.voids->at(0, x, y) > 0) &&
                    std::abs(found - height(x, y)) > tolerance)
                    return failure << found << " for " << height(x, y) << " at " << x << ", " << y;
            }
        }
        return testing::AssertionSuccess();
    }

    static int voids_in(const HeightFile& file) {
        int count = 0;
        for (int y = 0; file.voids && y < file.size().height; ++y)
            count += static_cast<int>(std::ranges::count(file.voids->row(y), 1));
        return count;
    }

    static auto warns_of(const char* words) {
        return testing::Field(&HeightFile::notes, testing::ElementsAre(testing::HasSubstr(words)));
    }

    Scratch folder;
};

} // namespace cratona::test
