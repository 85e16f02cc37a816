#pragma once

// What a program may know of documents: their layers, parameters and records, and their files.
// It changes them only through the other headers here.

#include "document/layer_tree.hpp"
#include "document/project_file.hpp"
#include "document/records.hpp"
#include "document/saved_view.hpp"
#include "layers/layers.hpp"
#include "layers/mask/term.hpp"
#include "layers/region_tree.hpp"
