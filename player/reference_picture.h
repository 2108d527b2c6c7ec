#pragma once

#include <optional>

#include "engine/assets/image.h"

namespace helio {

/// A picture that another has to match.
class ReferencePicture {
public:
    /// With a `tolerance` the mean difference alone decides, in levels of 255.
    ReferencePicture(std::filesystem::path path, std::optional<float> tolerance);

    /// Prints the verdict. If they differ, it writes where into `difference_file`.
    bool matches(const Image& picture, const std::filesystem::path& difference_file) const;

private:
    std::filesystem::path path_;
    std::optional<float> tolerance_;
    Image image_;
};

}  // namespace helio
