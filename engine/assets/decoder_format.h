#pragma once

// What `heliodor-decoder` sends to the engine: a line "VERSION ok SIZE" and that many bytes, or a line
// "VERSION error MESSAGE". The bytes are structs as they lie in memory, so both must be of one version.

#include <cstring>

#include "engine/assets/clip.h"
#include "engine/assets/image.h"
#include "engine/assets/model.h"
#include "engine/core/error.h"

namespace helio {

/// Raise the first number when anything below changes without changing a size.
inline std::string decoder_version() {
    return fmt::format("1.{}.{}.{}", sizeof(Model), sizeof(Material), sizeof(MeshPart));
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
void transfer(auto& stream, Panorama& panorama) {
    stream(panorama.size, panorama.pixels);
}

void transfer(auto& stream, Clip& clip) {
    stream(clip.rate, clip.channels, clip.samples);
}

void transfer(auto& stream, Model& model) {
    stream(model.geometry, model.rig, model.rest_bounds, model.moving_bounds, model.materials, model.material_names,
           model.pictures, model.missing, model.unsupported, model.content_hash);
}

/// Moves values into its bytes, or out of them.
template <bool reads>
class ByteStream {
public:
    std::string bytes;

    void operator()(auto&... values) { (carry(values), ...); }

private:
    template <class T>
    void carry(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            carry_bytes(&value, sizeof value);
        } else if constexpr (requires { value.resize(0); }) {
            std::size_t count = value.size();
            carry(count);
            value.resize(count);
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
                if (count > 0) carry_bytes(value.data(), count * sizeof value[0]);
            } else {
                for (auto& item : value) carry(item);
            }
        } else {
            transfer(*this, value);
        }
    }

    void carry_bytes(void* value, std::size_t size) {
        if constexpr (reads) {
            HELIO_ASSERT(size <= bytes.size() - position_);
            std::memcpy(value, &bytes[std::exchange(position_, position_ + size)], size);
        } else {
            bytes.append(static_cast<const char*>(value), size);
        }
    }

    std::size_t position_ = 0;
};

using ByteReader = ByteStream<true>;
using ByteWriter = ByteStream<false>;

}  // namespace helio
