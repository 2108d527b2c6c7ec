#include "engine/world/census.h"

namespace helio {

void Census::add(const Blueprint& blueprint, double spawns) {
    const int count = blueprint.count.at(0);
    if (count == 0) return;
    for (const Blueprint::Part& part : blueprint.parts) add(part.id, spawns * count);
    for (const Blueprint& child : blueprint.children) add(child, spawns * count);
}

}  // namespace helio
