#pragma once

// What a Device makes its resources from. In every back end, row 0 of a texture is its top, clip space has +Y up,
// and depth runs from 1 at the near plane to 0 at the far one.

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/handle.h"
#include "engine/core/math.h"

namespace helio::gpu {

using Buffer = Handle<struct BufferKind>;
using Texture = Handle<struct TextureKind>;
using Sampler = Handle<struct SamplerKind>;
using Pipeline = Handle<struct PipelineKind>;

struct BufferRange {
    Buffer buffer;
    std::size_t offset = 0;
    std::size_t size = 0;
};

enum class Format { srgba8, rgba8, r8, rgba32f, r32f, r32u, depth32f };

enum class Shape { flat, array, cube };

struct TextureDesc {
    Format format = Format::srgba8;
    Size size;
    Shape shape = Shape::flat;
    int layers = 1;  ///< Of an array.
    int levels = 1;
    int samples = 1;
};

/// One picture within a texture. The layers of a cube are its faces: +X, -X, +Y, -Y, +Z, -Z.
struct Slice {
    Texture texture;
    int level = 0;
    int layer = 0;
};

enum class Wrap { repeat, clamp, mirror };

struct SamplerDesc {
    Wrap wrap_u = Wrap::clamp;
    Wrap wrap_v = Wrap::clamp;
    bool nearest = false;  ///< When magnifying.
    bool mipmaps = false;
    int anisotropy = 1;
    bool compares_depth = false;  ///< Gives 1 where the reference is at least as near as the texel.

    auto operator<=>(const SamplerDesc&) const = default;
};

struct TextureBinding {
    int slot = 0;
    Texture texture;
    Sampler sampler;
};

enum class AttributeType { float32, uint32, uint16, unorm16, snorm16, unorm8 };

struct Attribute {
    int location = 0;
    int stream = 0;
    AttributeType type = AttributeType::float32;
    int components = 4;
    std::size_t offset = 0;
};

struct Stream {
    std::size_t stride = 0;
    bool per_instance = false;
};

inline constexpr std::size_t kMostStreams = 8;

/// GLSL 450 without its `#version`. A back end adds that, and defines VERTEX_INDEX.
struct ShaderSource {
    std::string text;
    /// Its `#line` directives count this far for each of `files`. Mesa loses the number of a source.
    static constexpr unsigned kLinesInFile = 100'000;
    std::vector<std::string> files;
};

enum class Cull { none, back, front };
enum class Blend { none, premultiplied };
enum class Topology { triangles, lines, points };

struct PipelineDesc {
    ShaderSource vertex;
    ShaderSource fragment;
    std::vector<Stream> streams;
    std::vector<Attribute> attributes;
    Topology topology = Topology::triangles;
    Cull cull = Cull::none;
    bool clockwise = false;  ///< Which way round a front face goes.
    bool depth_test = false;
    bool depth_equal = false;  ///< The test passes only where the same surface has been drawn before.
    bool depth_write = false;
    bool color_write = true;
    Blend blend = Blend::none;
    bool alpha_to_coverage = false;  ///< Alpha chooses samples, and is then written as 1.
};

/// Where a pipeline's streams come from. Indices are 32 bits wide.
struct VertexInput {
    std::array<BufferRange, kMostStreams> streams{};
    Buffer indices;
};

/// A stretch of drawing, with what it writes and what it reads of earlier passes.
struct PassDesc {
    Slice color;
    Slice depth;
    std::optional<Vec4> clear_color;  ///< Linear.
    bool clear_depth = false;

    std::vector<TextureBinding> reads;
};

/// The layout that both OpenGL and Vulkan read.
struct DrawCommand {
    std::uint32_t index_count = 0;
    std::uint32_t instance_count = 0;
    std::uint32_t first_index = 0;
    std::uint32_t first_vertex = 0;
    std::uint32_t first_instance = 0;
};

}  // namespace helio::gpu
