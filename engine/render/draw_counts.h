#pragma once

#include <cstdint>

namespace helio {

/// What a frame drew. These are exact: under the fixed clock, the same frame always gives the same counts.
struct DrawCounts {
    std::uint64_t visible = 0;
    std::uint64_t draw_calls = 0;
    std::uint64_t draw_commands = 0;
    std::uint64_t triangles = 0;
    std::uint64_t uploaded_bytes = 0;

    DrawCounts& operator+=(const DrawCounts& more) {
        visible += more.visible;
        draw_calls += more.draw_calls;
        draw_commands += more.draw_commands;
        triangles += more.triangles;
        uploaded_bytes += more.uploaded_bytes;
        return *this;
    }
};

}  // namespace helio
