#include "engine/world/generated.h"

#include <unordered_set>

namespace helio {
namespace {

struct GeneratedSoFar {
    std::unordered_set<std::string> keys;
    double bytes = 0;
};

}  // namespace

bool admit_generated(Reader& reader, const Location& where, const std::string& key, double bytes) {
    constexpr int kMostMegabytes = 2000;
    auto& so_far = reader.resources().get<GeneratedSoFar>();
    if (so_far.keys.insert(key).second) so_far.bytes += bytes;
    if (so_far.bytes <= kMostMegabytes * 1e6) return true;
    reader.error(where, "the scene's generated meshes, patterns, sounds and hills pass the limit of {} MB",
                 kMostMegabytes);
    return false;
}

}  // namespace helio
