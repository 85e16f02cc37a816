#pragma once

#include "gui/model/preview.hpp"

#include <future>

namespace cratona::test {

/// Keeps an idle preview from rendering for as long as it lives, as slow land would.
class StalledPreview {
public:
    explicit StalledPreview(gui::Preview& preview) {
        const auto begun = std::make_shared<std::promise<void>>();
        preview.worker().start([begun, end = end_.get_future().share()](const Job&) {
            begun->set_value();
            end.wait();
        });
        begun->get_future().wait();
    }

private:
    std::promise<void> end_; ///< Its destruction ends the wait.
};

} // namespace cratona::test
