#include "engine/render/sides.h"

namespace helio {

void choose_sides(const Meshes& meshes, const Looks& looks, const View& view, VisibleRows& visible) {
    const DrawableChunk& chunk = *visible.chunk;
    const Vec3 backward = -view.forward();
    for (const std::uint16_t row : std::span(visible.rows).first(visible.count)) {
        const Mesh& mesh = meshes[chunk.mesh(row)];
        const Silhouette& silhouette = mesh.data->silhouette;
        if (silhouette.sides.empty() || chunk.only_look(row, mesh, looks)->two_sided) continue;

        // An orthographic view's eye is endlessly far away.
        const Box& box = *silhouette.outer;
        const Vec3 eye = view.orthographic ? chunk.into_own_axes(row, backward) * 1e20f + (box.low + box.high) / 2.0f
                                           : chunk.into_own_axes(row, view.eye - chunk.position(row));
        if (!std::isfinite(eye.x + eye.y + eye.z)) continue;  // it is squashed flat
        glm::ivec3 side = side_of(box, eye);
        // From between two opposite faces of a box, an eye sees neither.
        const FaceMask faces = visible.is_traced && silhouette.is_box ? visible.faces[row] : kAllFaces;
        for (int axis = 0; axis < 3; ++axis) side[axis] = (faces >> axis & 1) != 0 ? side[axis] : 1;
        visible.levels[row] = static_cast<std::uint8_t>(MeshData::kFirstSide + side.x + 3 * side.y + 9 * side.z);
        visible.has_levels = true;
    }
}

}  // namespace helio
