#include "cover/detail.hpp"

#include "base/cache.hpp"
#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "cover/detail_painting.hpp"
#include "document/document.hpp"
#include "formats/reading/picture_reader.hpp"

namespace cratona {
namespace {

/// Each texel is the mean of the pixels that it covers. What is bright is taken to stand out.
std::vector<Grain> grains_of(const ColourPicture& picture) {
    const auto [width, height] = picture.size;
    std::vector<Grain> grains(Size{detail_side, detail_side}.area());
    for (int index = 0; index < std::ssize(grains); ++index) {
        const auto start = [](int texel, int pixels) { return texel * pixels / detail_side; };
        const int left = start(index % detail_side, width);
        const int top = start(index / detail_side, height);
        const int right = std::max(left + 1, start(index % detail_side + 1, width));
        const int bottom = std::max(top + 1, start(index / detail_side + 1, height));
        const auto pixels = static_cast<float>((right - left) * (bottom - top));
        Grain& grain = grains[index];
        for (int y = top; y < bottom; ++y) {
            for (int at = 3 * left; at < 3 * right; ++at)
                grain.colour[at % 3] +=
                    static_cast<float>(picture.rgb[Size{3 * width, y}.area() + at]) / pixels;
        }
        grain.height = grain.colour[1] / 255;
    }
    return grains;
}

Detail detail_from(const std::vector<Grain>& grains, std::uint64_t key) {
    std::array<double, 3> means{};
    for (const Grain& grain : grains) {
        for (std::size_t channel = 0; channel < 3; ++channel)
            means[channel] += grain.colour[channel] / static_cast<double>(grains.size());
    }
    const auto level = [](double value) {
        return static_cast<std::uint8_t>(std::clamp(value + 0.5, 0.0, 255.0));
    };
    Detail detail{.colour = rgb_of({level(means[0]), level(means[1]), level(means[2])}),
                  .key = key};
    for (const Grain& grain : grains) {
        const auto factor = [&](std::size_t channel) {
            return level(means[channel] < 1 ? detail_mean
                                            : detail_mean * grain.colour[channel] / means[channel]);
        };
        detail.texels.push_back({factor(0), factor(1), factor(2), level(255 * grain.height)});
    }
    return detail;
}

} // namespace

std::shared_ptr<const Detail> detail_of(Look look, const std::string& texture) {
    static Cache details((most_materials + look_count) * Size{detail_side, detail_side}.area() *
                         sizeof(Rgba));
    const std::uint64_t key = texture.empty() ? hash_of(index_of(look)) : file_key(texture);
    return details.obtain<Detail>(key, [&] {
        return detail_from(
            texture.empty() ? painted_detail(look) : grains_of(read_picture(texture)), key);
    });
}

} // namespace cratona
