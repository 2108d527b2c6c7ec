#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace helio {

/// Lowers ASCII letters and leaves every other byte.
std::string lowercase(std::string_view text);

/// The parts between separators, empty ones too.
std::vector<std::string> split(std::string_view text, char separator);

/// Splits at spaces as a shell would, minding quotes and backslashes, but expands nothing.
/// Throws an InputError if a quote is not closed.
std::vector<std::string> split_words(std::string_view text);

std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::string without_byte_order_mark(std::string text);

/// Whether a file is the stand-in that Git LFS leaves for one that was not fetched, and what to say if it is.
bool is_lfs_pointer(std::string_view bytes);
inline constexpr const char* kLfsAdvice = "it is a Git LFS pointer, not the file itself; run `git lfs pull`";

/// "1 frame", "2 frames"
std::string count_of(std::size_t count, std::string_view noun);

/// The number of code points in valid UTF-8.
std::size_t letters_in(std::string_view text);

/// What is not valid UTF-8 becomes U+FFFD.
std::u32string code_points(std::string_view text);

/// Valid UTF-8 without control characters, which could steer a terminal. Tabs and line ends become spaces.
std::string printable(std::string_view text);

/// The end of a sentence about an unknown name: "; did you mean 'color'?", or the choices if none is near.
std::string suggest(std::string_view unknown, const std::vector<std::string_view>& known);

}  // namespace helio
