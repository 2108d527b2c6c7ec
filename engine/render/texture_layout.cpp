#include "engine/render/texture_layout.h"

#include <algorithm>
#include <bit>

#include "engine/core/error.h"
#include "shaders/layout.h"

namespace helio {
namespace {

constexpr std::size_t kMostLayers = 2048;  // what OpenGL 4.5 guarantees
constexpr std::size_t kMostBytes = 1 << 30;
constexpr std::size_t kExactSizes = 6;

/// The commonest sizes. They get arrays of their own; the rest share a few.
std::set<Size> exact_sizes(const std::set<TextureLayout::Use>& uses, const Materials& materials) {
    std::map<Size, std::size_t> counts;
    for (const TextureLayout::Use& use : uses) ++counts[materials.image(use.image).size];
    std::vector<std::pair<std::size_t, Size>> ranked;
    for (const auto& [size, count] : counts) ranked.emplace_back(count, size);
    std::sort(ranked.rbegin(), ranked.rend());
    std::set<Size> exact;
    for (std::size_t i = 0; i < std::min(ranked.size(), kExactSizes); ++i) exact.insert(ranked[i].second);
    return exact;
}

/// A square that loses no detail, unless that would waste much memory.
Size shared_size(Size size) {
    constexpr std::size_t kSmallest = 32;
    constexpr std::size_t kMostSpareTexels = 1 << 20;
    const std::size_t side = std::bit_ceil(std::max<std::size_t>(kSmallest, std::max(size.width, size.height)));
    return side * side > size.area() + kMostSpareTexels ? size : Size{static_cast<int>(side), static_cast<int>(side)};
}

}  // namespace

TextureLayout::Use TextureLayout::Use::of(const TextureMap& map, bool srgb) {
    return {map.image,
            srgb,
            {.wrap_u = map.wrap[0], .wrap_v = map.wrap[1], .nearest = map.filter == Filter::nearest, .mipmaps = true}};
}

void TextureLayout::add(std::set<Use> uses, const Materials& materials) {
    std::erase_if(uses, [&](const Use& use) { return use.image == 0 || places_.contains(use); });
    const std::set<Size> exact = exact_sizes(uses, materials);
    std::map<std::tuple<Size, bool, gpu::SamplerDesc>, std::size_t> open;
    for (const Use& use : uses) {
        const Size own = materials.image(use.image).size;
        const Size size = use.sampler.nearest || exact.contains(own) ? own : shared_size(own);
        std::size_t& number = open[{size, use.srgb, use.sampler}];
        if (number == 0 ||
            groups_[number - 1].images.size() >= std::min(kMostLayers, kMostBytes / (size.area() * sizeof(Rgba8)))) {
            if (groups_.size() + 1 == MOST_HANDLES)
                throw InputError("the textures need more than {} arrays", groups_.size());
            groups_.push_back({size, use.srgb, use.sampler});
            number = groups_.size();
        }
        std::vector<std::uint32_t>& images = groups_[number - 1].images;
        places_[use] = {static_cast<std::uint16_t>(number), static_cast<std::uint16_t>(images.size())};
        images.push_back(use.image);
    }
}

}  // namespace helio
