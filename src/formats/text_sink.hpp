#pragma once

#include "base/parallel.hpp"
#include "base/staged_file.hpp"

#include <iterator>
#include <string>
#include <vector>

namespace cratona {

/// Takes text in pieces that are prepared on any thread, and writes it plain or as gzip (RFC 1952).
class TextSink {
public:
    TextSink(StagedFile& file, bool gzip);

    OrderedStep prepare(std::string text);
    void write(std::string text) { prepare(std::move(text))(); }

    /// `format(out, item)` appends an item's text. It runs on all cores.
    template <class Item, class Format>
    void write_each(const Job& job, const std::vector<Item>& items, const Format& format) {
        stream_bands(job, {static_cast<int>(items.size()), 1 << 15}, [&](Band band) {
            std::string text;
            for (int i = band.begin; i < band.end; ++i) format(std::back_inserter(text), items[i]);
            return prepare(std::move(text));
        });
    }

    /// Gzip needs it.
    void close();

private:
    StagedFile& file_;
    bool gzip_;
    std::uint32_t checksum_ = 0;
    std::uint64_t length_ = 0;
};

} // namespace cratona
