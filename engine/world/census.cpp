#include "engine/world/census.h"

namespace helio {

void Census::add(ComponentId id, const Patch& value, double count) {
    samples_[id].values.insert(samples_[id].values.end(), value.bytes().begin(), value.bytes().end());
    samples_[id].counts.push_back(count);
}

void Census::add(const Blueprint& blueprint, double spawns) {
    const int count = blueprint.count.at(0);
    if (count == 0) return;
    masks_.insert(blueprint.archetype.present);
    for (const Blueprint::Part& part : blueprint.parts) add(part.id, part.patch, spawns * count);
    for (const Blueprint& child : blueprint.children) add(child, spawns * count);
}

}  // namespace helio
