#include "engine/render/shader_source.h"

#include <algorithm>

#include "engine/core/embedded.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace helio {

namespace embedded {
extern const EmbeddedFiles shaders;
}

static void append_file(gpu::ShaderSource& source, const std::string& name, const SurfaceShader& custom) {
    constexpr std::string_view kInclude = "#include \"";

    // What is not a shader is a C++ header, inside `#ifdef __cplusplus`.
    const bool is_custom = name == "custom";
    const std::optional<std::string_view> text = is_custom ? custom.text : embedded::shaders.find(name);
    if (!text || std::find(source.files.begin(), source.files.end(), name) != source.files.end()) return;
    std::size_t line_number = source.files.size() * gpu::ShaderSource::kLinesInFile + 1;
    source.files.push_back(is_custom ? custom.name : name);

    source.text += fmt::format("#line {}\n", line_number);
    for (const std::string& line : split(*text, '\n')) {
        ++line_number;
        if (line.starts_with(kInclude) && !is_custom) {
            append_file(source, split(line, '"')[1], custom);
            source.text += fmt::format("#line {}\n", line_number);
        } else {
            source.text += line + '\n';
        }
    }
}

gpu::ShaderSource shader_source(std::string_view file, Defines defines, const SurfaceShader& custom) {
    // `#if` takes any unknown name for 0, but an expression needs these defined.
    for (const char* name : {"SHADING", "MATTE", "SUNS", "TONEMAP", "MULTISAMPLED", "DEPTH_ONLY"})
        defines.try_emplace(name, 0);
    gpu::ShaderSource source;
    for (const auto& [name, value] : defines) source.text += fmt::format("#define {} {}\n", name, value);
    append_file(source, "layout.h", custom);
    append_file(source, std::string(file), custom);
    HELIO_ASSERT(source.files.size() > 1);
    return source;
}

gpu::PipelineDesc screen_pipeline_desc(std::string_view fragment, const Defines& defines) {
    return {.vertex = shader_source("screen.vert", {}), .fragment = shader_source(fragment, defines)};
}

gpu::PipelineDesc backdrop_pipeline_desc(std::string_view fragment, const Defines& defines, gpu::Blend blend) {
    gpu::PipelineDesc desc = screen_pipeline_desc(fragment, defines);
    desc.depth_test = true;
    desc.blend = blend;
    return desc;
}

}  // namespace helio
