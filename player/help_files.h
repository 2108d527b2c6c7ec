#pragma once

// The files that an installation has beside the player. They come from the same table as `--help`.

#include <string>

namespace CLI {
class App;
}

namespace helio {

/// In roff, for `man`.
std::string manual_page(const CLI::App& player);

std::string bash_completion(const CLI::App& player);

}  // namespace helio
