#pragma once

// All that a program needs to play scenes and to add behaviours of its own.

#include "engine/app/engine.h"
#include "engine/app/features.h"
#include "engine/assets/decoder_link.h"
#include "engine/assets/loader.h"
#include "engine/core/log.h"
#include "engine/world/behaviour.h"
#include "engine/world/contacts.h"
#include "engine/world/events.h"
#include "engine/world/hierarchy.h"
#include "engine/world/inputs.h"

// Heliodor::engine defines this for whoever links it, since only their build knows where the decoder lies.
#ifdef HELIO_DECODER
namespace helio {
inline const bool kKnowsDecoder = (other_decoder = HELIO_DECODER) != nullptr;
}
#endif
