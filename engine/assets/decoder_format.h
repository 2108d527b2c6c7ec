#pragma once

// The engine sends `heliodor-decoder` a line "CONTENT SIZE" and that many bytes. The answer is a line "VERSION ok" and
// the value, or a line "VERSION error MESSAGE". A value is structs as they lie in memory, so both must be of one
// version.

#include <functional>

#include "engine/assets/clip.h"
#include "engine/assets/image.h"
#include "engine/assets/model.h"
#include "engine/core/error.h"

namespace helio {

/// What is asked for: the first three by a path, and the rest by the file's bytes.
enum class Content { model, sound, exr, image, panorama, heights };

/// Raise the first number when anything below changes without changing a size.
inline std::string decoder_version() {
    return fmt::format("2.{}.{}.{}", sizeof(Model), sizeof(Material), sizeof(MeshPart));
}

void transfer(auto& stream, Geometry& geometry) {
    each_attribute([&](auto member, auto /*absent*/) { stream(geometry.*member); });
    stream(geometry.indices, geometry.parts, geometry.morphs);
}

void transfer(auto& stream, Rig::NodeTrack& track) {
    stream(track.node, track.positions, track.rotations, track.scales);
}
void transfer(auto& stream, Rig::MorphTrack& track) {
    stream(track.morph, track.weights);
}
void transfer(auto& stream, Rig::Clip& clip) {
    stream(clip.name, clip.duration, clip.nodes, clip.morphs);
}
void transfer(auto& stream, Rig& rig) {
    stream(rig.nodes, rig.joints, rig.rest_weights, rig.clips);
}
void transfer(auto& stream, Model::Picture& picture) {
    stream(picture.name, picture.path, picture.bytes);
}
template <class Pixel>
void transfer(auto& stream, Raster<Pixel>& raster) {
    stream(raster.size, raster.pixels);
}

void transfer(auto& stream, Clip& clip) {
    stream(clip.rate, clip.channels, clip.samples);
}

void transfer(auto& stream, Model& model) {
    stream(model.geometry, model.rig, model.rest_bounds, model.moving_bounds, model.materials, model.material_names,
           model.pictures, model.missing, model.unsupported, model.content_hash);
}

/// Hands each stretch of a value's bytes to a function, which either sends it or fills it.
class ByteStream {
public:
    explicit ByteStream(std::function<void(std::span<std::byte>)> carry_bytes) : carry_bytes_(std::move(carry_bytes)) {}

    void operator()(auto&... values) { (carry(values), ...); }

private:
    template <class T>
    void carry(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            carry_bytes_(std::as_writable_bytes(std::span(&value, 1)));
        } else if constexpr (requires { value.resize(0); }) {
            std::size_t count = value.size();
            carry(count);
            value.resize(count);
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                if (count > 0) carry_bytes_(std::as_writable_bytes(std::span(value)));
            } else {
                for (auto& item : value) carry(item);
            }
        } else {
            transfer(*this, value);
        }
    }

    std::function<void(std::span<std::byte>)> carry_bytes_;
};

}  // namespace helio
