#include "engine/features/physics/touches.h"

#include <algorithm>

#include "engine/features/physics/proxy.h"

namespace helio {

static bool comes_first(const Collision& a, const Collision& b) {
    return std::tie(a.first.index, a.second.index, a.first.generation, a.second.generation) <
           std::tie(b.first.index, b.second.index, b.first.generation, b.second.generation);
}

void Touches::gather(btDispatcher& dispatcher) {
    for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
        const btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(i);
        if (manifold.getNumContacts() == 0) continue;
        const btManifoldPoint* deepest = &manifold.getContactPoint(0);
        for (int k = 1; k < manifold.getNumContacts(); ++k) {
            if (manifold.getContactPoint(k).getDistance() < deepest->getDistance())
                deepest = &manifold.getContactPoint(k);
        }
        Collision touch{Proxy::of(*manifold.getBody0()).entity, Proxy::of(*manifold.getBody1()).entity,
                        from_bullet(deepest->getPositionWorldOnA() + deepest->getPositionWorldOnB()) / 2.0f,
                        from_bullet(deepest->m_normalWorldOnB)};
        if (touch.second.index < touch.first.index) touch = {touch.second, touch.first, touch.point, -touch.normal};
        // Bullet keeps points that have parted a little. Those go on touching, so that resting does not flicker.
        if (deepest->getDistance() <= 0 || deepest->getAppliedImpulse() > 0 ||
            std::binary_search(before_.begin(), before_.end(), touch, comes_first))
            now_.push_back(touch);
    }
}

Collisions Touches::changes() {
    std::stable_sort(now_.begin(), now_.end(), comes_first);
    now_.erase(std::unique(now_.begin(), now_.end(), std::not_fn(comes_first)), now_.end());
    Collisions changed;
    std::set_difference(before_.begin(), before_.end(), now_.begin(), now_.end(), std::back_inserter(changed),
                        comes_first);
    for (Collision& ended : changed) ended.entered = false;
    std::set_difference(now_.begin(), now_.end(), before_.begin(), before_.end(), std::back_inserter(changed),
                        comes_first);
    before_ = std::exchange(now_, {});
    return changed;
}

}  // namespace helio
