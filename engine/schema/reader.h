#pragma once

#include <unordered_map>

#include "engine/core/resources.h"
#include "engine/schema/node.h"
#include "engine/schema/patch.h"
#include "engine/schema/type.h"

namespace helio {

/// Turns Nodes into C++ values by their Types. It reports an error and goes on, leaving that value as it was.
class Reader {
public:
    /// `resources` holds what names refer to, such as the materials.
    Reader(Diagnostics& diagnostics, Resources& resources) : diagnostics_(diagnostics), resources_(resources) {}

    Diagnostics& diagnostics() { return diagnostics_; }
    Resources& resources() { return resources_; }
    /// False for values that scripts give.
    bool reads_files = true;

    /// The value goes into one entity and nowhere else, so what it refers to need not outlast that.
    bool is_loose = false;

    std::uint64_t seed() const { return seed_; }
    void set_seed(std::uint64_t seed) { seed_ = seed; }

    /// About how many copies will be made of what is being read. Infinite if that is not known.
    double copies() const { return copies_; }
    void set_copies(double copies) { copies_ = copies; }

    /// A random value is drawn once.
    void read(const Type& type, const Node& node, void* value, const Range& range = {});

    template <class T>
    void read(const Node& node, T& value, const Range& range = {}) {
        read(type_of<T>(), node, &value, range);
    }

    /// Reads on top of what the patch holds. Random values are kept as such, to be drawn for each copy.
    void read(const Type& type, const Node& node, Patch& patch, const Range& range = {});

    /// As above, for a change during play: a `fixed` field is an error.
    void read_change(const Type& type, const Node& node, Patch& patch);

    /// Whether what is being read changes a value that exists.
    bool is_changing() const { return change_ != nullptr && change_ == patch_; }

    /// Whether `step` reported no error.
    template <class Step>
    bool succeeds(const Step& step) {
        const std::size_t before = diagnostics_.error_count();
        step();
        return diagnostics_.error_count() == before;
    }

    /// Reads a record whose map may also hold `other_keys`, which are left to the caller.
    void read_fields(const Type& type, const Node& node, void* value,
                     const std::vector<std::string_view>& other_keys = {});

    /// Whether the node is a map, or empty. Reports it if it is neither.
    bool expect_map(const Node& node, std::string_view of_what);

    template <class... Args>
    void error(const Location& where, fmt::format_string<Args...> format, Args&&... args) {
        diagnostics_.error(where, format, std::forward<Args>(args)...);
    }

    /// "expected a colour, not a map"
    void expected(const Node& node, std::string_view what);

    /// "unknown material 'pant'; did you mean 'paint'?"
    void unknown(const Location& where, std::string_view what, std::string_view name,
                 const std::vector<std::string_view>& known);

    /// Names the part of the scene that is being read, for as long as it exists.
    class Scope {
    public:
        Scope(Reader& reader, std::string_view name);
        ~Scope() { reader_.path_ = outer_; }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Reader& reader_;
        Hash outer_;
    };

    /// A random stream that depends on the seed and the open scopes, and not on what else the scene holds.
    std::uint64_t new_stream();

    // A Type's `read` ends with one of these. `meaning` is the same however the value was spelt.
    void note_value(const void* value, std::size_t size, const Hash& meaning);
    void note_random(void* value, std::size_t size, const Hash& meaning, const Draw& draw);

    /// For a value that was worked out from others, whose meaning has been noted.
    void note_place(const void* value, std::size_t size);

    /// Leaves a step until the whole scene has been read, such as one that waits for a file. It may defer more.
    void defer(std::function<void()> step) { deferred_.push_back(std::move(step)); }
    void run_deferred();

    /// Covers the meaning of all that has been read since the last call.
    Hash take_digest() { return std::exchange(digest_, {}); }

private:
    void read_field(const Field& field, const Node& node, void* record);
    void report_unknown_keys(const Type& type, const Node& node, const std::vector<std::string_view>& other_keys);

    Diagnostics& diagnostics_;
    Resources& resources_;
    std::uint64_t seed_ = 0;
    double copies_ = 1;
    Hash path_;
    Hash digest_;
    std::unordered_map<std::uint64_t, std::uint64_t> streams_on_path_;
    std::vector<std::function<void()>> deferred_;
    Patch* patch_ = nullptr;
    const Patch* change_ = nullptr;
};

}  // namespace helio
