#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

/// From the `.prj` beside a text file, if there is one.
void declare_system_beside(const InputFile& input, Samples& samples);

} // namespace cratona
