#pragma once

#include <string>

namespace helio {

struct BuildInfo {
    std::string version;
    std::string commit;
    std::string type;

    bool operator==(const BuildInfo&) const = default;
};

BuildInfo this_build();

}  // namespace helio
