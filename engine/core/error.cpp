#include "engine/core/error.h"

#include <cstdlib>

namespace helio {

void contract_broken(const char* condition, const char* file, int line) {
    fmt::print(stderr, "{}:{}: broken contract: {}\n", file, line, condition);
    std::abort();
}

}  // namespace helio
