#pragma once

#include <glad/gl.h>

namespace helio {

/// Asks the driver of the living Engine which names are in use, so it does not rest on the engine's own counting.
inline int count_gl_objects() {
    constexpr GLuint kLongestGap = 100'000;
    int count = 0;
    for (const auto exists :
         {glIsBuffer, glIsTexture, glIsSampler, glIsProgram, glIsShader, glIsVertexArray, glIsFramebuffer, glIsQuery}) {
        for (GLuint name = 1, last = 0; name < last + kLongestGap; ++name) {
            if (exists(name) == GL_FALSE) continue;
            last = name;
            ++count;
        }
    }
    return count;
}

}  // namespace helio
