#pragma once

#include <btBulletDynamicsCommon.h>

#include "engine/core/math.h"

namespace helio {

inline btVector3 to_bullet(const Vec3& v) {
    return {v.x, v.y, v.z};
}
inline btQuaternion to_bullet(const Quat& q) {
    return {q.x, q.y, q.z, q.w};
}
inline Vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}
inline Quat from_bullet(const btQuaternion& q) {
    return {q.w(), q.x(), q.y(), q.z()};
}

}  // namespace helio
