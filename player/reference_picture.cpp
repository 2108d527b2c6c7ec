#include "player/reference_picture.h"

#include "engine/assets/image_difference.h"
#include "engine/core/error.h"
#include "engine/core/files.h"
#include "player/terminal.h"

namespace helio {

ReferencePicture::ReferencePicture(std::filesystem::path path, std::optional<float> tolerance)
    : path_(std::move(path)), tolerance_(tolerance), image_(load_image(path_)) {}

bool ReferencePicture::matches(const Image& picture, const std::filesystem::path& difference_file) const {
    // Room for another driver's rounding, and for a few edge pixels that fall the other way.
    constexpr double kDefaultMean = 1;
    constexpr double kMostChanged = 0.005;

    if (picture.size != image_.size) {
        print(fmt::format("differs from {}: the picture is {}x{}, and the reference {}x{}\n", path_.string(),
                          picture.size.width, picture.size.height, image_.size.width, image_.size.height));
        return false;
    }
    const ImageDifference difference = image_difference(picture, image_);
    if (difference.compared == 0) throw InputError("the reference {} has no opaque pixel to compare", path_.string());
    const bool is_near = tolerance_ ? difference.mean <= *tolerance_
                                    : difference.mean <= kDefaultMean && difference.changed <= kMostChanged;
    if (!is_near) write_file(difference_file, encode_png(draw_difference(picture, image_)));
    print(fmt::format("{} {}: mean difference {:.3f} of 255, {:.2f}% of pixels changed{}\n",
                      is_near ? "matches" : "differs from", path_.string(), difference.mean, difference.changed * 100,
                      is_near ? "" : "; see " + difference_file.string()));
    return is_near;
}

}  // namespace helio
