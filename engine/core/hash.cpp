#include "engine/core/hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace helio {

Hash& Hash::add_bytes(std::span<const std::byte> bytes) {
    value_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), value_);
    return *this;
}

std::string Hash::text() const {
    return fmt::format("{:016x}", value_);
}

}  // namespace helio
