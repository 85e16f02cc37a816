// The one place that knows of earlier formats of a project.
#pragma once

#include <toml++/toml.h>

namespace cratona {

/// Gives a project the present shape. It goes by what it finds, since people add sections of an
/// earlier format to a later project. Its nodes keep their lines.
void migrate_project(toml::table& root);

} // namespace cratona
