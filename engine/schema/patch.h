#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>
#include <type_traits>
#include <vector>

namespace helio {

/// Writes the random value that belongs to one copy.
using Draw = std::function<void(void* value, std::uint64_t copy)>;

/// Writes the value that lies `share` of the way between two others.
using Mix = void (*)(const void* from, const void* to, float share, void* value);

/// A trivially copyable value as a scene file gave it: which fields it named, and which of those are random.
class Patch {
public:
    Patch() = default;
    explicit Patch(std::span<const std::byte> defaults) : value_(defaults.begin(), defaults.end()) {}

    template <class T>
    static Patch of(const T& defaults) {
        static_assert(std::is_trivially_copyable_v<T>);
        return Patch(std::as_bytes(std::span(&defaults, 1)));
    }

    std::span<std::byte> bytes() { return value_; }
    std::span<const std::byte> bytes() const { return value_; }
    bool is_random() const;

    /// Records that the field at `address` was given, if it lies within `bytes()`. It replaces what was given before.
    bool note(const void* address, std::size_t size, const Draw& draw);

    /// Records that the given field at `address` has values between any two.
    void note_mix(const void* address, Mix mix);

    /// Writes `count` whole values in a row, which are the copies from `first_copy` on.
    void make(std::byte* values, std::size_t count, std::uint64_t first_copy) const;

    template <class T>
    T make(std::uint64_t copy) const {
        T value;
        make(reinterpret_cast<std::byte*>(&value), 1, copy);
        return value;
    }

    /// Overwrites the given fields of an existing value, and no others.
    void apply(void* value, std::uint64_t copy) const;

    struct Given {
        std::size_t offset;
        std::size_t size;
        Draw draw;
        Mix mix = nullptr;
    };
    const std::vector<Given>& given() const { return given_; }

private:
    std::vector<std::byte> value_;
    std::vector<Given> given_;
};

}  // namespace helio
