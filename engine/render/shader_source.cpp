#include "engine/render/shader_source.h"

#include <algorithm>

#include "engine/core/embedded.h"
#include "engine/core/error.h"
#include "engine/core/text.h"

namespace helio {

namespace embedded {
extern const EmbeddedFiles shaders;
}

static void append_file(gpu::ShaderSource& source, const std::string& name) {
    constexpr std::string_view kInclude = "#include \"";

    // What is not a shader is a C++ header, inside `#ifdef __cplusplus`.
    const std::optional<std::string_view> text = embedded::shaders.find(name);
    if (!text || std::find(source.files.begin(), source.files.end(), name) != source.files.end()) return;
    const std::size_t number = source.files.size();
    source.files.push_back(name);

    source.text += fmt::format("#line 1 {}\n", number);
    int line_number = 1;
    for (const std::string& line : split(*text, '\n')) {
        ++line_number;
        if (line.starts_with(kInclude)) {
            append_file(source, split(line, '"')[1]);
            source.text += fmt::format("#line {} {}\n", line_number, number);
        } else {
            source.text += line + '\n';
        }
    }
}

gpu::ShaderSource shader_source(std::string_view file, const Defines& defines) {
    gpu::ShaderSource source;
    for (const auto& [name, value] : defines) source.text += fmt::format("#define {} {}\n", name, value);
    append_file(source, "layout.h");
    append_file(source, std::string(file));
    HELIO_ASSERT(source.files.size() > 1);
    return source;
}

}  // namespace helio
