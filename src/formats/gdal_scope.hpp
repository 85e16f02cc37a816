#pragma once

#include <gdal_priv.h>

#include <memory>
#include <string>

namespace cratona {

/// The drivers that may open a file, ending in null. None of them follows a reference to another
/// file's contents or to the network.
extern const char* const* const readable_drivers;

/// Sets GDAL up for this thread, and collects its errors instead of letting it print them.
class GdalScope {
public:
    GdalScope();
    GdalScope(const GdalScope&) = delete;
    GdalScope& operator=(const GdalScope&) = delete;
    ~GdalScope();

    [[nodiscard]] bool failed() const { return !first_error_.empty(); }
    /// Later errors only repeat that the first one happened.
    [[nodiscard]] const std::string& first_error() const { return first_error_; }

private:
    std::string first_error_;
    // Otherwise a truncated JPEG is read as gray from where it breaks off.
    CPLConfigOptionSetter strict_jpeg_{"GDAL_ERROR_ON_LIBJPEG_WARNING", "TRUE", false};
    // The fast path does not notice a truncated PNG.
    CPLConfigOptionSetter strict_png_{"GDAL_PNG_WHOLE_IMAGE_OPTIM", "NO", false};
    // No .aux.xml is left beside the user's files.
    CPLConfigOptionSetter no_sidecars_{"GDAL_PAM_ENABLED", "NO", false};
};

} // namespace cratona
