#include "formats/gdal_scope.hpp"

#include "base/text.hpp"

#include <array>
#include <mutex>

namespace cratona {
namespace {

constexpr auto driver_names = std::to_array<const char*>(
    {"GTiff",   "PNG",      "JPEG",        "BMP",      "GIF",      "WEBP",
     "PNM",     "TGA",      "JP2OpenJPEG", "SRTMHGT",  "AAIGrid",  "GRASSASCIIGrid",
     "DTED",    "USGSDEM",  "BT",          "Terragen", "Leveller", "HF2",
     "netCDF",  "GRIB",     "FITS",        "HFA",      "AIG",      "EHdr",
     "ENVI",    "GSAG",     "GSBG",        "GS7BG",    "SAGA",     "RST",
     "RRASTER", "PCRaster", "XYZ",         "ZMap",     "GXF",      "SIGDEM",
     "JDEM",    "NWT_GRD",  "GTX",         "ISG",      "BYN",      "ACE2",
     "BLX",     "RMF",      "GPKG",        "VICAR",    nullptr});

void CPL_STDCALL keep_first_error(CPLErr severity, CPLErrorNum /*number*/, const char* message) {
    auto& first = *static_cast<std::string*>(CPLGetErrorHandlerUserData());
    if (severity >= CE_Failure && first.empty()) first = trimmed(message);
}

} // namespace

const char* const* const readable_drivers = driver_names.data();

GdalScope::GdalScope() {
    static std::once_flag registered;
    std::call_once(registered, GDALAllRegister);
    CPLPushErrorHandlerEx(keep_first_error, &first_error_);
}

GdalScope::~GdalScope() {
    CPLPopErrorHandler();
}

} // namespace cratona
