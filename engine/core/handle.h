#pragma once

#include <compare>
#include <cstdint>

namespace helio {

/// Names a resource that something else owns. `Kind` only keeps handles of different things apart. Zero is none.
template <class Kind>
struct Handle {
    std::uint32_t id = 0;

    explicit operator bool() const { return id != 0; }
    bool operator==(const Handle&) const = default;
};

}  // namespace helio
