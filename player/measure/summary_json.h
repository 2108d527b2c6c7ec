#pragma once

#include "player/measure/json.h"
#include "player/measure/summary.h"

namespace helio {

void to_json(Json& json, const Summary& summary);
void from_json(const Json& json, Summary& summary);

}  // namespace helio
