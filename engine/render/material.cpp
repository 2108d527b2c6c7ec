#include "engine/render/material.h"

#include <algorithm>
#include <limits>

#include "engine/core/error.h"

namespace helio {

Look Look::of(const Material& material) {
    return {material.shading, material.two_sided, material.emissive.rgb != Vec3(0)};
}

MaterialRef Materials::add(const Material& material) {
    const MaterialRef added{size()};
    materials_.emplace_back();
    look_ids_.emplace_back();
    set(added, material);
    return added;
}

void Materials::set(MaterialRef which, const Material& material) {
    materials_.at(which.id) = material;
    look_ids_[which.id] = foresee(Look::of(material));
    changed_from_ = std::min(changed_from_, which.id);
    changed_to_ = std::max(changed_to_, which.id + 1);
}

LookId Materials::foresee(const Look& look) {
    const auto index = static_cast<std::size_t>(std::find(looks_.begin(), looks_.end(), look) - looks_.begin());
    if (index > std::numeric_limits<LookId>::max())
        throw InputError("the materials need more than {} pipelines", index);
    if (index == looks_.size()) looks_.push_back(look);
    return static_cast<LookId>(index);
}

MaterialRange Materials::take_changes() {
    const MaterialRange changed{changed_from_, changed_to_ - std::min(changed_from_, changed_to_)};
    changed_from_ = size();
    changed_to_ = 0;
    return changed;
}

}  // namespace helio
