#include "engine/render/material.h"

#include "engine/core/error.h"

#include <algorithm>

namespace helio {

MaterialRef Materials::add(const Material& material) {
    if (size() == kMost) throw InputError("the scene has more than the limit of {} materials", kMost);
    materials_.push_back(material);
    edit({size() - 1});
    return {size() - 1};
}

MaterialRef Materials::add_loosely(Material material, Entity owner) {
    const std::optional<std::uint32_t> free = loose.take_free();
    if (free) edit({*free}) = material;
    const MaterialRef added = free ? MaterialRef{*free} : add(material);
    loose.add(added.id);
    owners_.resize(size());
    owners_[added.id] = owner;
    return added;
}

Material& Materials::edit(MaterialRef which) {
    changed_from_ = std::min(changed_from_, which.id);
    changed_to_ = std::max(changed_to_, which.id + 1);
    return materials_.at(which.id);
}

MaterialRange Materials::take_changes() {
    const MaterialRange changed{changed_from_, changed_to_ - std::min(changed_from_, changed_to_)};
    changed_from_ = size();
    changed_to_ = 0;
    return changed;
}

void Materials::drop_image(std::uint32_t number) {
    for (Material& material : materials_) {
        for (const auto map : kEveryMap) {
            if ((material.*map).image == number) material.*map = {};
        }
    }
}

std::uint32_t Materials::add_image(const Asset<Hashed<Image>>& image) {
    const auto place = static_cast<std::uint32_t>(std::find(images_.begin(), images_.end(), image) - images_.begin());
    if (place == images_.size()) images_.push_back(image);
    return place + 1;
}

}  // namespace helio
