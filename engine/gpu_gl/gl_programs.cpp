#include "engine/gpu_gl/gl_programs.h"

#include <cstdio>

#include "engine/core/text.h"

namespace helio::gpu {
namespace {

constexpr const char* kPrelude = "#version 450 core\n#define VERTEX_INDEX gl_VertexID\n";

std::string info_log(GLuint object, PFNGLGETSHADERINFOLOGPROC get) {
    std::string text(1 << 14, '\0');
    GLsizei length = 0;
    get(object, static_cast<GLsizei>(text.size()), &length, text.data());
    text.resize(static_cast<std::size_t>(length));
    return text;
}

/// Drivers give a source's number where people need its name.
std::string with_file_names(const std::string& log, const ShaderSource& source) {
    // Mesa's form, NVIDIA's and AMD's.
    constexpr std::array kForms{"%*u:%u(%*u): %n", "%*u(%u) : %n", "ERROR: %*u:%u: %n"};
    std::string named;
    for (std::string line : split(log, '\n')) {
        for (const char* form : kForms) {
            unsigned number = 0;
            int length = 0;
            const bool matches = std::sscanf(line.c_str(), form, &number, &length) == 1 && length > 0;
            if (const unsigned file = number / ShaderSource::kLinesInFile; matches && file < source.files.size()) {
                line = fmt::format("{}:{}: {}", source.files[file], number % ShaderSource::kLinesInFile,
                                   line.substr(static_cast<std::size_t>(length)));
                break;
            }
        }
        if (!line.empty()) named += "\n" + line;
    }
    return named;
}

void attach_shader(GLuint program, GLenum stage, const ShaderSource& source) {
    const GLuint shader = glCreateShader(stage);
    const std::array texts{kPrelude, source.text.c_str()};
    glShaderSource(shader, texts.size(), texts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // it lasts as long as the program

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_TRUE) return;
    const std::string log = info_log(shader, glGetShaderInfoLog);
    glDeleteProgram(program);
    throw ShaderError("a shader does not compile:{}", with_file_names(log, source));
}

}  // namespace

GLuint build_program(const ShaderSource& vertex, const ShaderSource& fragment) {
    const GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, vertex);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    const std::string log = info_log(program, glGetProgramInfoLog);
    glDeleteProgram(program);
    throw ShaderError("a shader does not link:{}", with_file_names(log, fragment));
}

}  // namespace helio::gpu
