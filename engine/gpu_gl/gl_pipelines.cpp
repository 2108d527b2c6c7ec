#include "engine/gpu_gl/gl_pipelines.h"

#include "engine/core/hash.h"
#include "engine/gpu_gl/gl_programs.h"

namespace helio::gpu {
namespace {

void set_enabled(GLenum capability, bool enabled) {
    (enabled ? glEnable : glDisable)(capability);
}

void describe_attribute(GLuint array, const Attribute& attribute) {
    constexpr std::array<GLenum, 6> kTypes{GL_FLOAT,          GL_UNSIGNED_INT, GL_UNSIGNED_SHORT,
                                           GL_UNSIGNED_SHORT, GL_SHORT,        GL_UNSIGNED_BYTE};
    const GLenum type = kTypes.at(static_cast<std::size_t>(attribute.type));
    const auto offset = static_cast<GLuint>(attribute.offset);
    glEnableVertexArrayAttrib(array, attribute.location);
    glVertexArrayAttribBinding(array, attribute.location, attribute.stream);
    if (attribute.type == AttributeType::uint32 || attribute.type == AttributeType::uint16) {
        glVertexArrayAttribIFormat(array, attribute.location, attribute.components, type, offset);
    } else {
        glVertexArrayAttribFormat(array, attribute.location, attribute.components, type,
                                  type == GL_FLOAT ? GL_FALSE : GL_TRUE, offset);
    }
}

}  // namespace

Pipeline GlPipelines::create(const PipelineDesc& desc) {
    const std::uint64_t key = Hash().add(desc.vertex.text).add(desc.fragment.text).value();
    Program& program = programs_[key];
    if (program.name == 0) program.name = build_program(desc.vertex, desc.fragment);
    ++program.users;

    GLuint array = 0;
    glCreateVertexArrays(1, &array);
    for (const Attribute& attribute : desc.attributes) describe_attribute(array, attribute);
    for (GLuint i = 0; i < desc.streams.size(); ++i)
        glVertexArrayBindingDivisor(array, i, desc.streams[i].per_instance ? 1 : 0);

    Entry& entry = by_vertex_array_[array] = {desc, key};
    entry.state.vertex = entry.state.fragment = {};
    return {array};
}

void GlPipelines::destroy(Pipeline pipeline) {
    const std::uint64_t key = by_vertex_array_.at(pipeline.id).program_key;
    by_vertex_array_.erase(pipeline.id);
    glDeleteVertexArrays(1, &pipeline.id);
    if (--programs_[key].users > 0) return;
    glDeleteProgram(programs_[key].name);
    programs_.erase(key);
}

GLenum GlPipelines::bind(Pipeline pipeline, const VertexInput& input) const {
    constexpr std::array<GLenum, 3> kModes{GL_TRIANGLES, GL_LINES, GL_POINTS};

    const Entry& entry = by_vertex_array_.at(pipeline.id);
    const PipelineDesc& state = entry.state;
    for (GLuint i = 0; i < state.streams.size(); ++i) {
        const BufferRange& range = input.streams.at(i);
        glVertexArrayVertexBuffer(pipeline.id, i, range.buffer.id, static_cast<GLintptr>(range.offset),
                                  static_cast<GLsizei>(state.streams[i].stride));
    }
    glVertexArrayElementBuffer(pipeline.id, input.indices.id);
    glBindVertexArray(pipeline.id);
    glUseProgram(programs_.at(entry.program_key).name);

    set_enabled(GL_CULL_FACE, state.cull != Cull::none);
    glCullFace(state.cull == Cull::front ? GL_FRONT : GL_BACK);
    set_enabled(GL_SAMPLE_ALPHA_TO_COVERAGE, state.alpha_to_coverage);
    set_enabled(GL_SAMPLE_ALPHA_TO_ONE, state.alpha_to_coverage);
    glFrontFace(state.clockwise ? GL_CW : GL_CCW);
    set_enabled(GL_DEPTH_TEST, state.depth_test);
    glDepthFunc(state.depth_equal ? GL_EQUAL : GL_GEQUAL);
    glDepthMask(state.depth_write ? GL_TRUE : GL_FALSE);
    const GLboolean colors = state.color_write ? GL_TRUE : GL_FALSE;
    glColorMask(colors, colors, colors, colors);
    set_enabled(GL_BLEND, state.blend != Blend::none);
    return kModes.at(static_cast<std::size_t>(state.topology));
}

}  // namespace helio::gpu
