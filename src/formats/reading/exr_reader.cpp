#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/height_names.hpp"
#include "formats/reading/readers.hpp"
#include "formats/scale_notes.hpp"

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfDoubleAttribute.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputPart.h>
#include <ImfMultiPartInputFile.h>

namespace cratona {
namespace {

class ExrStream : public Imf::IStream {
public:
    explicit ExrStream(const InputFile& input)
        : Imf::IStream(input.name().c_str()), stream_(input.open()) {}

    bool read(char bytes[], int count) override {
        if (VSIFReadL(bytes, 1, count, stream_.get()) != static_cast<std::size_t>(count))
            throw Iex::InputExc("It ends early.");
        return true;
    }
    std::uint64_t tellg() override { return VSIFTellL(stream_.get()); }
    void seekg(std::uint64_t offset) override { VSIFSeekL(stream_.get(), offset, SEEK_SET); }

private:
    InputStream stream_;
};

struct OpenExr {
    ExrStream stream;
    Imf::MultiPartInputFile parts{stream, 0};

    explicit OpenExr(const InputFile& input) : stream(input) {}
};

struct ExrChannel {
    int part;
    std::string name;
    std::string title; ///< With its part's name, if the file has several.

    [[nodiscard]] std::string layer() const {
        return title.substr(0, title.find('.') == std::string::npos ? 0 : title.rfind('.'));
    }
    /// How surely it holds heights: by its layer's name, and then by its own.
    [[nodiscard]] std::pair<int, int> claim() const {
        const std::string last = lower_case(title.substr(title.rfind('.') + 1));
        const std::array<std::string_view, 6> order{"a", "", "z", "r", "v", "y"};
        const auto* known = std::ranges::find(order, last);
        const int own = known == order.end() ? 1 : static_cast<int>(known - order.begin());
        if (own == 0 || last == "alpha") return {};
        // A renderer's depth is the distance from its camera.
        const auto is_height = [](const std::string& text) {
            return text.size() > 1 && names_heights(text) && !names_depths(text);
        };
        if (is_height(layer()) || is_height(last)) return {3, own};
        const bool is_main = layer().empty() || has_word(layer(), {"combined", "rgba", "c"});
        return {is_main && own > 1 ? 2 : 1, own};
    }
};

std::vector<ExrChannel> channels_of(const Imf::MultiPartInputFile& file) {
    std::vector<ExrChannel> channels;
    for (int part = 0; part < file.parts(); ++part) {
        const Imf::Header& header = file.header(part);
        const std::string prefix = file.parts() > 1 && header.hasName() ? header.name() + "." : "";
        for (auto channel = header.channels().begin(); channel != header.channels().end();
             ++channel) {
            const std::string name = channel.name();
            channels.push_back({part, name, name.starts_with(prefix) ? name : prefix + name});
        }
    }
    return channels;
}

ExrChannel chosen_channel(const InputFile& input, std::vector<ExrChannel> channels,
                          const std::string& wanted, Samples& samples) {
    std::vector<std::string> titles(channels.size());
    std::ranges::transform(channels, titles.begin(), &ExrChannel::title);
    std::erase_if(channels, [&](const ExrChannel& channel) {
        return !wanted.empty() && !same_name(channel.title, wanted) &&
               !same_name(channel.layer(), wanted);
    });
    if (channels.empty()) input.refuse(lack_of_variable(wanted, titles));
    ExrChannel best = std::ranges::max(channels, {}, &ExrChannel::claim);
    const auto is_a_rival = [&](const ExrChannel& other) {
        return other.title != best.title && other.claim().first == best.claim().first &&
               (other.layer() != best.layer() || other.claim() == best.claim());
    };
    if (!wanted.empty() || titles.size() == 1) return best;
    const std::string doubt = doubt_about_variable(input.name(), best.title, titles);
    if (std::ranges::any_of(channels, is_a_rival)) {
        samples.notes.push_back(doubt);
    } else {
        samples.note_if_level = doubt;
    }
    return best;
}

void declare_own_scale(const InputFile& input, const Imf::Header& header, Samples& samples) {
    const auto noted = [&](const char* name) {
        const auto* attribute = header.findTypedAttribute<Imf::DoubleAttribute>(name);
        return attribute != nullptr ? std::optional(attribute->value()) : std::nullopt;
    };
    const auto cell_x = noted(scale_notes::cell_x);
    const auto cell_y = noted(scale_notes::cell_y);
    if (!cell_x || !cell_y) return;
    Declarations& declared = samples.declared;
    declared.cell = {*cell_x, *cell_y};
    declared.planet_radius = noted(scale_notes::planet_radius);
    declared.marks_its_voids = true;
    if (header.channels().findChannel("G") == nullptr) {
        declared.unit = "metres";
    } else {
        samples.notes.push_back(
            say("{} was exported as a picture, not as a heightmap.", input.name()));
    }
}

Samples open_exr(const InputFile& input, const ReadOptions& options) {
    const auto file = std::make_shared<OpenExr>(input);
    Samples samples{.declared = {.may_be_shares = true}};
    const std::vector<ExrChannel> channels = channels_of(file->parts);
    const ExrChannel channel = chosen_channel(input, channels, options.variable, samples);
    samples.kind = channels.size() > 1 ? say("OpenEXR, channel {}", channel.title) : "OpenEXR";
    const Imf::Header& header = file->parts.header(channel.part);
    const Imath::Box2i window = header.dataWindow();
    samples.size = checked_size(input, std::int64_t{window.max.x} - window.min.x + 1,
                                std::int64_t{window.max.y} - window.min.y + 1, options);
    declare_own_scale(input, header, samples);

    // With no step from row to row, each lands in the same floats.
    const auto floats = std::make_shared<std::vector<float>>(samples.size.width);
    Imf::Slice slice = Imf::Slice::Make(Imf::FLOAT, floats->data(), Imath::V2i(window.min.x, 0),
                                        samples.size.width, 1, sizeof(float));
    slice.yStride = 0;
    Imf::FrameBuffer buffer;
    buffer.insert(channel.name, slice);
    Imf::InputPart(file->parts, channel.part).setFrameBuffer(buffer);
    samples.read_row = [=, part = channel.part](int y, SampleRow& row) {
        try {
            Imf::InputPart(file->parts, part).readPixels(window.min.y + y);
        } catch (const Iex::BaseExc& error) {
            input.refuse_as_damaged(error.what());
        }
        std::ranges::copy(*floats, row.planes[0].begin());
    };
    return samples;
}

} // namespace

Samples read_exr(const Job& /*job*/, const InputFile& input, const ReadOptions& options) {
    try {
        return open_exr(input, options);
    } catch (const Iex::BaseExc& error) {
        input.refuse(say("the file is truncated, damaged or not OpenEXR ({})", error.what()));
    }
}

} // namespace cratona
