#pragma once

#include "export/material_rasters.hpp"
#include "export/plan.hpp"

namespace cratona {

/// Works out what planned files hold of one surface, for their formats to write. A map is derived
/// once for a run of files that show it.
class ContentMaker {
public:
    /// All arguments must outlive it. For a streamed tile, `overview` gives the maps their scales.
    /// Otherwise it is null.
    ContentMaker(const Document& document, const ExportRequest& request, const ExportPlan& plan,
                 const Surface& surface, const Surface* overview)
        : document_(document),
          request_(request),
          plan_(plan),
          surface_(surface),
          overview_(overview) {}

    /// Only meshing reports progress.
    [[nodiscard]] Content content_of(const Job& job, const PlannedFile& file);

    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    /// The size of the first STL, if there was one.
    [[nodiscard]] const std::string& first_print_report() const { return print_report_; }

private:
    [[nodiscard]] Content content_of_map(const Job& job, const PlannedFile& file, const Map& map);
    [[nodiscard]] const OptionalLayout& layout_of(const PlannedFile& file);

    const Document& document_;
    const ExportRequest& request_;
    const ExportPlan& plan_;
    const Surface& surface_;
    const Surface* overview_;

    /// The map of the last file, and what has been made of it.
    MapName shown_;
    std::optional<Map> map_;
    MaterialRasters materials_{surface_};
    /// The last one that was needed, since a projection takes a while to set up.
    OptionalLayout layout_;
    std::optional<std::pair<LayoutChoice, int>> layout_key_;

    std::vector<std::string> warnings_;
    std::string print_report_;
};

} // namespace cratona
