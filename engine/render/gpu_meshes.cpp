#include "engine/render/gpu_meshes.h"

#include <glm/gtc/packing.hpp>

namespace helio {
namespace {

template <class T>
T value_or(const std::vector<T>& values, std::size_t i, const T& absent) {
    return values.empty() ? absent : values[i];
}

std::vector<GpuVertex> pack_vertices(const Geometry& geometry) {
    std::vector<GpuVertex> packed(geometry.positions.size());
    for (std::size_t i = 0; i < packed.size(); ++i) {
        const Vec3& normal = geometry.normals[i];
        const Vec3 unit = normal == Vec3(0) ? normal : Vec3(glm::normalize(glm::dvec3(normal)));
        packed[i] = {geometry.positions[i], glm::packSnorm<std::int16_t>(unit)};
    }
    const auto give_slots = [&](const std::vector<MeshPart>& parts) {
        for (const MeshPart& part : parts) {
            for (std::uint32_t i = 0; i < part.index_count && part.slot != 0; ++i)
                packed[geometry.indices[part.first_index + i]].slot = static_cast<std::uint16_t>(part.slot);
        }
    };
    give_slots(geometry.parts);
    for (const Geometry::Level& level : geometry.coarser) give_slots(level.parts);
    return packed;
}

std::vector<GpuVertexDetail> pack_details(const Geometry& geometry) {
    const bool lacks_tangents = geometry.tangents.empty() && !geometry.uvs.empty() && geometry.indices.size() % 3 == 0;
    const std::vector<Vec4> tangents = lacks_tangents ? make_tangents(geometry, geometry.uvs) : geometry.tangents;
    std::vector<GpuVertexDetail> packed(geometry.positions.size());
    for (std::size_t i = 0; i < packed.size(); ++i) {
        const Vec2 uv = value_or(geometry.uvs, i, Vec2(0));
        packed[i] = {Vec4(uv, value_or(geometry.second_uvs, i, uv)),
                     glm::packSnorm<std::int16_t>(value_or(tangents, i, Vec4(0))),
                     glm::packUnorm<std::uint16_t>(glm::clamp(value_or(geometry.colors, i, Vec4(1)), 0.0f, 1.0f))};
    }
    return packed;
}

std::vector<GpuVertexSkin> pack_skins(const MeshData& data) {
    const Geometry& geometry = data.geometry;
    std::vector<GpuVertexSkin> packed(geometry.joints.size());
    for (std::size_t i = 0; i < packed.size(); ++i) {
        for (int k = 0; k < 4; ++k)
            packed[i].joints[k] = static_cast<std::uint32_t>(data.rig.first_texel_of(geometry.joints[i][k]));
        packed[i].weights = glm::packUnorm<std::uint16_t>(geometry.weights[i]);
        packed[i].morphs = value_or(geometry.morph_ranges, i, glm::uvec2(0)) + glm::uvec2(data.first_morph, 0);
    }
    return packed;
}

}  // namespace

std::size_t GpuMeshes::update(const Meshes& meshes, const Meshes::Totals& totals, bool textured) {
    const std::deque<MeshData>& all = meshes.data();
    detailed_ = detailed_ || textured;
    for (std::size_t i = uploaded_; i < all.size(); ++i) {
        detailed_ = detailed_ || !all[i].geometry.colors.empty();
        skinned_ = skinned_ || !all[i].geometry.joints.empty();
    }
    if (vertices_.make_room(totals.vertices)) uploaded_ = 0;
    if (indices_.make_room(totals.indices)) uploaded_ = 0;
    if (detailed_ && details_.make_room(totals.vertices)) uploaded_ = 0;
    if (skinned_ && skins_.make_room(totals.vertices)) uploaded_ = 0;
    if (skinned_ && morphs_.make_room(totals.morphs)) {
        uploaded_ = 0;
        morph_texels_.show(morphs_.range(), "morph targets");
    }

    std::size_t bytes = 0;
    for (; uploaded_ < all.size(); ++uploaded_) {
        const MeshData& data = all[uploaded_];
        bytes += vertices_.write(data.first_vertex, pack_vertices(data.geometry));
        bytes += indices_.write(data.first_index, data.geometry.indices);
        if (detailed_) bytes += details_.write(data.first_vertex, pack_details(data.geometry));
        bytes += skins_.write(data.first_vertex, pack_skins(data));
        bytes += morphs_.write(data.first_morph, data.geometry.morphs);
    }
    return bytes;
}

gpu::VertexInput GpuMeshes::input() const {
    gpu::VertexInput input{.indices = indices_.range().buffer};
    input.streams[kVertexStream] = vertices_.range();
    input.streams[kDetailStream] = details_.range();
    input.streams[kSkinStream] = skins_.range();
    return input;
}

}  // namespace helio
