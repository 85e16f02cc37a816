#pragma once

#include <gdal_priv.h>

#include <string>

namespace cratona {

/// Collects what GDAL reports on this thread, instead of letting it print that.
class GdalErrors {
public:
    GdalErrors();
    GdalErrors(const GdalErrors&) = delete;
    GdalErrors& operator=(const GdalErrors&) = delete;
    ~GdalErrors();

    [[nodiscard]] bool failed() const { return !first_error_.empty(); }
    /// Later errors only repeat that the first one happened.
    [[nodiscard]] const std::string& first_error() const { return first_error_; }
    [[nodiscard]] const std::string& first_warning() const { return first_warning_; }

private:
    std::string first_error_;
    std::string first_warning_;
};

/// Sets GDAL up for this thread. It leaves no file of its own, and cannot reach the network.
class GdalScope : public GdalErrors {
public:
    GdalScope();
    GdalScope(const GdalScope&) = delete;
    GdalScope& operator=(const GdalScope&) = delete;
    ~GdalScope();

private:
    CPLConfigOptionSetter no_sidecars_{"GDAL_PAM_ENABLED", "NO", false};
    CPLConfigOptionSetter no_gzip_notes_{"CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO", false};
    // GDAL would remember the last gzip by its name, also after the file has changed.
    CPLConfigOptionSetter no_gzip_memory_{"CPL_VSIL_GZIP_SAVE_INFO", "NO", false};
    CPLConfigOptionSetter no_urls_{"CPL_VSIL_CURL_ALLOWED_FILENAME", "none", false};
};

/// A folder in GDAL's memory, which goes with all that is in it.
class MemoryFolder {
public:
    MemoryFolder();
    MemoryFolder(const MemoryFolder&) = delete;
    MemoryFolder& operator=(const MemoryFolder&) = delete;
    ~MemoryFolder() { VSIRmdirRecursive(path_.c_str()); }

    [[nodiscard]] std::string path_of(const std::string& name) const { return path_ + "/" + name; }

private:
    std::string path_;
};

/// For GDAL's progress callbacks. `job` points to a Job.
int go_on_unless_cancelled(double done, const char* message, void* job);

} // namespace cratona
