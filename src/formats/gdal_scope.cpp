#include "formats/gdal_scope.hpp"

#include "base/job.hpp"
#include "base/text.hpp"

#include <cpl_http.h>
#include <fmt/format.h>
#include <ogr_srs_api.h>

#include <mutex>

namespace cratona {

GdalErrors::GdalErrors() {
    const auto keep_first = [](CPLErr severity, CPLErrorNum /*number*/, const char* message) {
        auto& errors = *static_cast<GdalErrors*>(CPLGetErrorHandlerUserData());
        std::string& first = severity >= CE_Failure ? errors.first_error_ : errors.first_warning_;
        if (severity >= CE_Warning && first.empty()) first = trimmed(message);
    };
    CPLPushErrorHandlerEx(keep_first, this);
}

GdalErrors::~GdalErrors() {
    CPLPopErrorHandler();
}

GdalScope::GdalScope() {
    static std::once_flag registered;
    std::call_once(registered, [] {
        GDALAllRegister();
        // PROJ would fetch datum grids if the environment said so, as conda's does.
        OSRSetPROJEnableNetwork(0);
    });
    const auto refuse = [](auto... /*request*/) {
        auto* result = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
        result->nStatus = 1;
        return result;
    };
    CPLHTTPPushFetchCallback(refuse, nullptr);
}

GdalScope::~GdalScope() {
    CPLHTTPPopFetchCallback();
}

MemoryFolder::MemoryFolder()
    : path_(fmt::format("/vsimem/cratona-{}", static_cast<const void*>(this))) {}

int go_on_unless_cancelled(double /*done*/, const char* /*message*/, void* job) {
    return static_cast<int>(!static_cast<const Job*>(job)->cancelled());
}

} // namespace cratona
