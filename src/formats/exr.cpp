#include "base/parallel.hpp"
#include "base/text.hpp"
#include "formats/format.hpp"
#include "formats/scale_notes.hpp"

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfDoubleAttribute.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <fmt/format.h>

#include <cmath>
#include <cstring>

namespace cratona {
namespace {

constexpr int exr_rows_at_once = 64;

Imf::Header header_of(const Raster& raster, std::string_view channels) {
    Imf::Header header(raster.size.width, raster.size.height);
    header.compression() = Imf::ZIP_COMPRESSION;
    header.zipCompressionLevel() = 1;
    for (const char name : channels)
        header.channels().insert(std::string(1, name), Imf::Channel(Imf::FLOAT));
    header.insert(scale_notes::cell_x, Imf::DoubleAttribute(raster.scale.cell_x));
    header.insert(scale_notes::cell_y, Imf::DoubleAttribute(raster.scale.cell_y));
    if (raster.scale.planet_radius)
        header.insert(scale_notes::planet_radius,
                      Imf::DoubleAttribute(*raster.scale.planet_radius));
    return header;
}

/// The light that each level of an sRGB colour stands for (IEC 61966-2-1).
std::array<float, 256> linear_levels() {
    std::array<float, 256> levels{};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const double share = static_cast<double>(level) / 255;
        const double light =
            share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        // The last digits of pow differ between machines.
        levels[level] = static_cast<float>(rounded(light, 6));
    }
    return levels;
}

/// Colours run from 0 to 1, and EXR's are linear. Alpha, normals and weights are so already.
std::vector<float> float_rows(const Raster& raster, Band band) {
    const std::vector<std::uint8_t> bytes = raster.read_rows(band.begin, band.end);
    std::vector<float> samples(bytes.size() / raster.sample_bytes());
    if (raster.type == SampleType::float32) {
        std::memcpy(samples.data(), bytes.data(), bytes.size());
    } else {
        static const std::array<float, 256> linear = linear_levels();
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            const bool is_light = raster.is_srgb && i % raster.channels < 3;
            samples[i] = is_light ? linear[bytes[i]] : static_cast<float>(bytes[i]) / 255;
        }
    }
    return samples;
}

void write_exr(const Job& job, const Content& content, StagedFile& file) {
    const Raster& raster = content.raster;
    // Godot copies a lone R bit for bit, and converts a Y.
    const std::string_view channels = raster.channels == 1 && !raster.holds_bits
                                          ? "Y"
                                          : std::string_view("RGBA").substr(0, raster.channels);
    try {
        Imf::OutputFile output(file.staging_path().c_str(), header_of(raster, channels), 0);
        stream_bands(job, {raster.size.height, exr_rows_at_once}, [&](Band band) {
            return [&, band, samples = float_rows(raster, band)] {
                Imf::FrameBuffer buffer;
                for (std::size_t i = 0; i < channels.size(); ++i) {
                    buffer.insert(std::string(1, channels[i]),
                                  Imf::Slice::Make(Imf::FLOAT, &samples[i], {0, band.begin},
                                                   raster.size.width, band.end - band.begin,
                                                   sizeof(float) * channels.size()));
                }
                output.setFrameBuffer(buffer);
                output.writePixels(band.end - band.begin);
            };
        });
    } catch (const Iex::BaseExc& error) {
        file.fail_because(error.what());
    }
    // OpenEXR finishes a file in a destructor, which keeps quiet about a full disk.
    if (!Imf::InputFile(file.staging_path().c_str(), 0).isComplete())
        file.fail_because("the disk did not take all of it");
}

} // namespace

Format exr_format() {
    return {.name = "exr",
            .label = "OpenEXR in metres",
            .extensions = {".exr"},
            .kind = FormatKind::data,
            .write = write_exr,
            .marks = {scale_notes::cell_x},
            .has_alpha = true,
            .keeps_voids = true};
}

} // namespace cratona
