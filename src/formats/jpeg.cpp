// Baseline JPEG through libjpeg, band by band.
#include "base/parallel.hpp"
#include "formats/format.hpp"

#include <jpeglib.h>

namespace cratona {
namespace {

using namespace std::string_view_literals;

constexpr int jpeg_quality = 92;
/// Cratona's comment and the tables after it. An editor may keep the one, but writes its own
/// others.
constexpr auto jpeg_mark = "Written by Cratona\xff\xdb\0\x43\0\3\2\2"sv;
constexpr auto jpeg_comment = jpeg_mark.substr(0, jpeg_mark.find('\xff'));

/// Sends libjpeg's bytes and its errors to a file.
class JpegEncoder {
public:
    explicit JpegEncoder(StagedFile& file) : file_(file) {
        state.err = jpeg_std_error(&errors_);
        errors_.error_exit = [](j_common_ptr common) {
            std::array<char, JMSG_LENGTH_MAX> message{};
            common->err->format_message(common, message.data());
            static_cast<JpegEncoder*>(common->client_data)->file_.fail_because(message.data());
        };
        state.client_data = this;
        jpeg_create_compress(&state);
        outlet_.init_destination = [](j_compress_ptr its) { pass_on(its, 0); };
        outlet_.empty_output_buffer = [](j_compress_ptr its) -> boolean {
            pass_on(its, buffer_bytes);
            return TRUE;
        };
        outlet_.term_destination = [](j_compress_ptr its) {
            pass_on(its, buffer_bytes - its->dest->free_in_buffer);
        };
        state.dest = &outlet_;
    }
    JpegEncoder(const JpegEncoder&) = delete;
    JpegEncoder& operator=(const JpegEncoder&) = delete;
    ~JpegEncoder() { jpeg_destroy_compress(&state); }

    jpeg_compress_struct state{};

private:
    static constexpr std::size_t buffer_bytes = 1 << 14;

    static void pass_on(j_compress_ptr its, std::size_t count) {
        auto& self = *static_cast<JpegEncoder*>(its->client_data);
        self.file_.write({reinterpret_cast<const char*>(self.buffer_.data()), count});
        its->dest->next_output_byte = self.buffer_.data();
        its->dest->free_in_buffer = buffer_bytes;
    }

    StagedFile& file_;
    jpeg_error_mgr errors_{};
    jpeg_destination_mgr outlet_{};
    std::array<JOCTET, buffer_bytes> buffer_{};
};

void write_jpeg(const Job& job, const Content& content, StagedFile& file) {
    const Raster& raster = content.raster;
    JpegEncoder encoder(file);
    jpeg_compress_struct& state = encoder.state;
    state.image_width = raster.size.width;
    state.image_height = raster.size.height;
    state.input_components = raster.channels;
    state.in_color_space = raster.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(&state);
    jpeg_set_quality(&state, jpeg_quality, TRUE);
    // Colour keeps its full resolution, so that coasts stay sharp.
    state.comp_info[0].h_samp_factor = state.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&state, TRUE);
    jpeg_write_marker(&state, JPEG_COM, reinterpret_cast<const JOCTET*>(jpeg_comment.data()),
                      jpeg_comment.size());
    stream_bands(job, Bands::of(raster.size.height, raster.size.width), [&](Band band) {
        return [&, samples = raster.read_rows(band.begin, band.end)]() mutable {
            for (std::size_t at = 0; at < samples.size(); at += raster.row_bytes()) {
                JSAMPROW row = &samples[at];
                jpeg_write_scanlines(&state, &row, 1);
            }
        };
    });
    jpeg_finish_compress(&state);
}

} // namespace

Format jpeg_format() {
    return {.name = "jpeg",
            .label = "JPEG picture",
            .extensions = {".jpg", ".jpeg"},
            .kind = FormatKind::picture,
            .write = write_jpeg,
            .marks = {jpeg_mark, "JFIF\0\1\1\0\0\1\0\1\0\0\xff\xdb\0\x84\0\3\2\2"sv},
            .is_for_pictures = true,
            .depths = {8}};
}

} // namespace cratona
