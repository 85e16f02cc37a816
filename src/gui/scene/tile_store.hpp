#pragma once

#include "gui/scene/tile.hpp"

#include <QOpenGLExtraFunctions>

#include <map>

namespace cratona::gui {

/// The tiles that OpenGL holds. All but `forget` need its context to be current.
class TileStore {
public:
    explicit TileStore(QOpenGLExtraFunctions& gl);
    TileStore(const TileStore&) = delete;
    TileStore& operator=(const TileStore&) = delete;
    ~TileStore();

    void forget_all();
    void forget(const Grid& grid, const Disc& changed);

    /// Builds what these tiles lack, on all cores. Unless `exact`, shadows from another light stay.
    void prepare(const GroundModel& model, const Sunlight& light, bool exact,
                 const std::vector<TileKey>& keys);
    /// With the relief, the colours and the shadow on texture units 0, 1 and 2.
    void draw(const TileKey& key);

private:
    struct Tile {
        GLuint buffer = 0;
        std::array<GLuint, 3> textures{};
        bool is_current = false;
        std::optional<Sunlight> light;
        std::uint64_t last_use = 0;
    };

    [[nodiscard]] Tile allocate();
    void release(const Tile& tile);
    void upload(const Tile& tile, const TileData& data);
    void put_texture(GLuint texture, GLint stored, int side, GLenum format, GLenum type,
                     const void* texels);
    void drop_unused();

    QOpenGLExtraFunctions& gl_;
    GLuint indices_ = 0;
    GLsizei index_count_ = 0;
    std::map<TileKey, Tile> tiles_;
    std::uint64_t uses_ = 0;
};

} // namespace cratona::gui
