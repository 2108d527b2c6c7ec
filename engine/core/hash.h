#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace helio {

/// A running 64-bit hash (XXH3) that is the same in every process. The order of additions matters.
class Hash {
public:
    Hash() = default;
    explicit Hash(std::uint64_t seed) : value_(seed) {}

    Hash& add_bytes(std::span<const std::byte> bytes);
    Hash& add(std::string_view text) { return add_bytes(std::as_bytes(std::span(text))); }

    template <class T>
    requires std::is_arithmetic_v<T> Hash& add(T number) { return add_bytes(std::as_bytes(std::span(&number, 1))); }

    std::uint64_t value() const { return value_; }

    /// Sixteen hexadecimal digits.
    std::string text() const;

private:
    std::uint64_t value_ = 0;
};

}  // namespace helio
