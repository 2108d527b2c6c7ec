#pragma once

#include <span>
#include <string>

#include "engine/schema/type.h"

namespace helio {

// Both take the record of a whole file first, then any records that a custom type refers to by
// "#/definitions/NAME". They find all other records through the fields.

/// JSON Schema, draft 7: the newest that common YAML editors understand in full.
std::string json_schema(std::span<const Type* const> records);

/// A Markdown section with a table for each record.
std::string reference_tables(std::span<const Type* const> records);

}  // namespace helio
