#include "base/translation.hpp"
#include "formats/format.hpp"
#include "formats/readers.hpp"
#include "formats/scale_notes.hpp"

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfDoubleAttribute.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <fmt/core.h>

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

/// Colours run from 0 to 1.
std::vector<float> float_rows(const Raster& raster, Band band) {
    const std::vector<std::uint8_t> bytes = raster.read_rows(band.begin, band.end);
    std::vector<float> samples(bytes.size() / raster.sample_bytes());
    if (raster.type == SampleType::float32) {
        std::memcpy(samples.data(), bytes.data(), bytes.size());
    } else {
        std::ranges::transform(bytes, samples.begin(), [](float level) { return level / 255; });
    }
    return samples;
}

std::string height_channel(const std::filesystem::path& path, const Imf::ChannelList& channels) {
    for (const char* name : {"Y", "R", "Z"}) {
        if (channels.findChannel(name) != nullptr) return name;
    }
    if (channels.begin() == channels.end()) cannot_read(path, "it has no channel");
    return channels.begin().name();
}

HeightFile read_open_exr(const Job& job, const std::filesystem::path& path,
                         const ReadOptions& options) {
    Imf::InputFile input(path.c_str(), 0);
    const Imf::Header& header = input.header();
    const Imath::Box2i window = header.dataWindow();
    Field heights = field_for(path, std::int64_t{window.max.x} - window.min.x + 1,
                              std::int64_t{window.max.y} - window.min.y + 1, options);

    Imf::FrameBuffer buffer;
    buffer.insert(height_channel(path, header.channels()),
                  Imf::Slice::Make(Imf::FLOAT, heights.row(0).data(), window, sizeof(float),
                                   heights.stride() * sizeof(float)));
    input.setFrameBuffer(buffer);
    for (int y = 0; y < heights.grid().height; ++y) {
        job.throw_if_cancelled();
        job.report(static_cast<double>(y) / heights.grid().height);
        input.readPixels(window.min.y + y);
        for (float& height : heights.row(y)) height = height_or_void(height);
    }

    const auto noted = [&](const char* name) {
        const auto* attribute = header.findTypedAttribute<Imf::DoubleAttribute>(name);
        const bool is_a_length =
            attribute != nullptr && attribute->value() > 0 && attribute->value() < largest_height;
        return is_a_length ? std::optional(attribute->value()) : std::nullopt;
    };
    HeightFile file{.planet_radius = noted(scale_notes::planet_radius)};
    if (noted(scale_notes::cell_x) && noted(scale_notes::cell_y))
        file.cell = {*noted(scale_notes::cell_x), *noted(scale_notes::cell_y)};
    take_heights(job, path, std::move(heights), file);
    return file;
}

} // namespace

void write_exr(const Job& job, const Content& content, StagedFile& file) {
    const Raster& raster = content.raster;
    const std::string_view channels =
        raster.channels == 1 ? "Y" : std::string_view("RGBA").substr(0, raster.channels);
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

HeightFile read_exr(const Job& job, const std::filesystem::path& path, const ReadOptions& options) {
    try {
        return read_open_exr(job, path, options);
    } catch (const Iex::BaseExc& error) {
        cannot_read(path, say("the file is truncated, damaged or not OpenEXR ({})", error.what()));
    }
}

} // namespace cratona
