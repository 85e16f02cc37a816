// A drawn map on disk, as the sketch layer and the outline of tectonics both read it.
#pragma once

#include "base/cache.hpp"
#include "document/records.hpp"
#include "sim/sketch/keying.hpp"
#include "sim/sketch/main_colours.hpp"
#include "sim/sketch/paper.hpp"

namespace cratona {

[[nodiscard]] Param key_param(Condition condition = {});
[[nodiscard]] SketchKey key_in(const Settings& settings);
[[nodiscard]] Value value_of_key(const SketchKey& key);

class SketchFile {
public:
    /// Throws an Error if it cannot be read at all. The cache must outlive it.
    SketchFile(const Job& job, Cache& cache, const std::string& path);

    /// Whether it is a picture, and not measured heights. All else needs that.
    [[nodiscard]] bool is_a_picture() const { return !read_->scan.pixels.empty(); }
    [[nodiscard]] const Scan& scan() const { return read_->scan; }
    [[nodiscard]] const MainColours& colours() const { return read_->colours; }
    [[nodiscard]] bool is_a_drawing() const {
        return is_a_picture() && !colours().is_a_photograph && colours().has_two_fills();
    }

    /// Throws an Error that says why, unless it is a drawing.
    void require_a_drawing() const;

    struct Reading {
        KeyedScan scan;
        std::vector<std::string> notes;
        std::uint64_t key;

        [[nodiscard]] std::size_t byte_size() const { return scan.map.pixels.size(); }
    };
    /// An empty key stands for the one that is proposed. Throws an Error if no land comes of it.
    [[nodiscard]] std::shared_ptr<const Reading> read_by(const SketchKey& key) const;
    [[nodiscard]] std::shared_ptr<const Paper> paper_of(const Reading& reading,
                                                        const SketchFrame& frame) const;

private:
    struct Read {
        Scan scan;
        MainColours colours;

        [[nodiscard]] std::size_t byte_size() const { return scan.byte_size(); }
    };

    [[nodiscard]] std::vector<std::string> checked(const SketchKey& key,
                                                   const KeyedScan& keyed) const;

    Job job_;
    Cache& cache_;
    std::string name_;
    std::uint64_t key_;
    std::shared_ptr<const Read> read_;
};

} // namespace cratona
