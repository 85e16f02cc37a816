// The one place that knows of earlier formats of a project.
#pragma once

#include <toml++/toml.h>

namespace cratona {

/// Gives a project of that format the shape of the present one. Its nodes keep their lines.
void migrate_project(toml::table& root, std::int64_t format);

} // namespace cratona
