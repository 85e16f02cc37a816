#include "formats/gdal_scope.hpp"

#include "base/text.hpp"

#include <gdal_frmts.h>

#include <array>
#include <mutex>

namespace cratona {
namespace {

constexpr std::array<const char*, 10> driver_names{"GTiff",   "PNG",  "JPEG",    "BMP", "SRTMHGT",
                                                   "AAIGrid", "DTED", "USGSDEM", "BT",  nullptr};

void register_drivers() {
    GDALRegister_GTiff();
    GDALRegister_PNG();
    GDALRegister_JPEG();
    GDALRegister_BMP();
    GDALRegister_SRTMHGT();
    GDALRegister_AAIGrid();
    GDALRegister_DTED();
    GDALRegister_USGSDEM();
    GDALRegister_BT();
}

void CPL_STDCALL keep_first_error(CPLErr severity, CPLErrorNum /*number*/, const char* message) {
    auto& first = *static_cast<std::string*>(CPLGetErrorHandlerUserData());
    if (severity >= CE_Failure && first.empty()) first = trimmed(message);
}

} // namespace

const char* const* const readable_drivers = driver_names.data();

GdalScope::GdalScope() {
    static std::once_flag registered;
    std::call_once(registered, register_drivers);
    CPLPushErrorHandlerEx(keep_first_error, &first_error_);
}

GdalScope::~GdalScope() {
    CPLPopErrorHandler();
}

} // namespace cratona
