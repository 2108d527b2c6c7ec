#include "engine/gpu_gl/gl_errors.h"

#include <glad/gl.h>

#include "engine/core/error.h"
#include "engine/core/log.h"

namespace helio::gpu {

static void on_message(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/, GLsizei /*length*/,
                       const GLchar* text, const void* /*user*/) {
    if (source == GL_DEBUG_SOURCE_SHADER_COMPILER) return;  // these come again with the user's file and line
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
        log::warning("OpenGL: {}", text);
    } else {
        log::debug("OpenGL: {}", text);
    }
}

void log_driver_messages() {
    glEnable(GL_DEBUG_OUTPUT);
    glDebugMessageCallback(on_message, nullptr);
}

void check_gl(std::string_view task) {
    const GLenum code = glGetError();
    if (code == GL_OUT_OF_MEMORY) throw MachineError("the graphics driver could not {}: out of memory", task);
    if (code != GL_NO_ERROR) throw MachineError("the graphics driver could not {}: OpenGL error {:#x}", task, code);
}

}  // namespace helio::gpu
