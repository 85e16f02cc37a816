#pragma once

#include "formats/text_sink.hpp"

namespace cratona {

/// Spells one scene graph as VRML97 or as X3D's XML. A node's values must come before its children.
class SceneText {
public:
    SceneText(TextSink& sink, bool is_xml);

    /// `field` is the one that holds it in its parent; none at the top.
    void begin(std::string_view field, std::string_view node);
    void end();

    void value(std::string_view field, std::string_view numbers);
    void toggle(std::string_view field, bool on);
    void short_list(std::string_view field, std::string_view text);
    /// The text must need no escaping.
    void word(std::string_view field, std::string_view text);
    void words(std::string_view field, const std::vector<std::string_view>& texts);
    /// `write` puts the numbers into the sink.
    void list(std::string_view field, const std::function<void()>& write);

    void close();

private:
    TextSink& sink_;
    bool is_xml_;
    struct OpenNode {
        std::string_view field;
        std::string_view type;
    };

    std::vector<OpenNode> open_nodes_;
    bool tag_is_open_ = false;
};

} // namespace cratona
