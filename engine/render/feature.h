#pragma once

#include <memory>

#include "engine/gpu/upload_ring.h"
#include "engine/render/variant.h"
#include "engine/render/view.h"
#include "engine/world/census.h"
#include "engine/world/registry.h"

namespace helio {

class RenderContext;
class RenderTarget;

/// One call of the device, with all that it needs beyond what the whole pass shares.
struct DrawCall {
    gpu::Pipeline pipeline;
    gpu::VertexInput input;
    std::vector<gpu::TextureBinding> textures;
    gpu::BufferRange object;    ///< For SLOT_OBJECT, if the shaders read it.
    gpu::BufferRange commands;  ///< If there are none, it draws `vertices` without indices, `instances` times.
    int vertices = 3;
    int instances = 1;
    std::uint64_t triangles = 0;
    bool kick = false;
};

/// Where features draw in a picture. Opaque surfaces come first, and blended ones just before `sprites`.
enum class Layer {
    backdrop,  ///< Behind everything.
    water,     ///< Only in the main view. It may read what has been drawn.
    sprites,   ///< Only in the main view.
};

/// Something that a scene may draw beside its meshes. It is made once the scene uses it.
/// Features are called in the order they were added.
class RenderFeature {
public:
    virtual ~RenderFeature() = default;

    /// Before each preparation, for defines that may change. The constructor can set the others.
    virtual void define() {}

    /// Catches up with the world, after a tick or a move of the camera. The context has a view.
    virtual void prepare() = 0;

    /// Adds opaque surfaces to a view that is being built. They are kept until the context is `revised`.
    virtual void add_surfaces(const View& /*view*/, Purpose /*purpose*/, gpu::UploadRing& /*ring*/,
                              std::vector<DrawCall>& /*calls*/) {}

    /// Passes of its own, before the main one.
    virtual void draw_ahead() {}

    /// Within a pass that draws into `target`.
    virtual void draw(Layer /*layer*/, RenderTarget& /*target*/) {}
};

/// The resource that lists the features a renderer may need.
struct RenderFeatureKinds {
    struct Kind {
        bool (*is_used)(World&);
        std::unique_ptr<RenderFeature> (*make)(RenderContext&);
    };
    std::vector<Kind> kinds;
};

/// `Feature::is_used(World&)` is asked before each preparation until it says yes.
template <class Feature>
void add_render_feature(Registry& registry) {
    registry.add_system({.start = [](World& world) {
        const auto make = [](RenderContext& context) -> std::unique_ptr<RenderFeature> {
            return std::make_unique<Feature>(context);
        };
        world.resources.get<RenderFeatureKinds>().kinds.push_back({Feature::is_used, make});
    }});
}

/// Whether an entity has a T, or the scene file says that one will.
template <class T>
bool scene_has(World& world) {
    return !world.resources.get<Census>().samples<T>().empty() || !world.entities.chunks(Query::with<T>()).empty();
}

}  // namespace helio
