#pragma once

#include <map>
#include <set>

#include "engine/render/material.h"

namespace helio {

/// Sorts pictures into texture arrays, so that surfaces with different pictures can be drawn in one call.
class TextureLayout {
public:
    /// A picture, and how it is read.
    struct Use {
        std::uint32_t image = 0;
        bool srgb = false;
        gpu::SamplerDesc sampler;

        static Use of(const TextureMap& map, bool srgb);
        auto operator<=>(const Use&) const = default;
    };

    /// One array. Pictures of another size are resampled.
    struct Group {
        Size size;
        bool srgb = false;
        gpu::SamplerDesc sampler;
        std::vector<std::uint32_t> images;
    };

    struct Place {
        std::uint16_t group = 0;  ///< Counts from 1.
        std::uint16_t layer = 0;
    };

    /// Those that have no place yet go into new groups. A group never changes afterwards.
    void add(std::set<Use> uses, const Materials& materials);

    Place place(const Use& use) const { return use.image == 0 ? Place{} : places_.at(use); }
    const std::vector<Group>& groups() const { return groups_; }

private:
    std::map<Use, Place> places_;
    std::vector<Group> groups_;
};

}  // namespace helio
