#pragma once

#include "engine/assets/asset_files.h"
#include "engine/schema/values.h"

namespace helio {

/// A file that a scene names. It counts in the workload by its content, so reading its name notes nothing.
struct FileName {
    std::filesystem::path path;
    Location where;  ///< Valid only while the scene is being read.

    explicit operator bool() const { return !path.empty(); }
};

Type describe(Tag<FileName>);

/// Calls `use(content)` once the scene has been read and all its files have loaded. What the loading or `use` throws
/// becomes an error at `where`.
template <class T, class Use>
void when_loaded(Reader& reader, const Location& where, const Asset<T>& asset, Use use) {
    reader.defer([&reader, where, asset, use] {
        reader.resources().get<Loader>().wait();
        try {
            use(asset.get());
        } catch (const InputError& failure) {
            reader.error(where, "{}", failure.what());
        }
    });
}

/// Makes the asset's errors the scene's, and its content part of the workload. Returns the asset.
template <class T>
Asset<Hashed<T>> require(Reader& reader, const Location& where, const Asset<Hashed<T>>& asset) {
    when_loaded(reader, where, asset,
                [&reader](const Hashed<T>& loaded) { reader.note_value(nullptr, 0, Hash(loaded.hash)); });
    return asset;
}

/// The resource that holds what a trivially copyable value can't: it keeps a Kept<T> instead.
template <class T>
struct Shelf : std::deque<T> {};

template <class T>
struct Kept {
    std::uint32_t id = 0;  ///< Counts from 1. 0 is none.

    static Kept keep(Resources& resources, T value) {
        auto& shelf = resources.get<Shelf<T>>();
        shelf.push_back(std::move(value));
        return {static_cast<std::uint32_t>(shelf.size())};
    }

    T& in(Resources& resources) const { return resources.get<Shelf<T>>().at(id - 1); }
    explicit operator bool() const { return id != 0; }
    bool operator==(const Kept&) const = default;

    /// Written as a T is. If T has a `settle(Reader&)`, that runs after each has been read without errors.
    friend Type describe(Tag<Kept>) {
        Type type = type_of<T>();
        type.size = sizeof(Kept);
        type.is_indirect = true;
        type.show = nullptr;
        type.check = nullptr;
        type.read = [](Reader& reader, const Node& node, void* value, const Range& range) {
            const Kept kept = keep(reader.resources(), {});
            if (!reader.succeeds([&] { reader.read(node, kept.in(reader.resources()), range); })) return;
            if constexpr (requires(T read) { read.settle(reader); }) kept.in(reader.resources()).settle(reader);
            *static_cast<Kept*>(value) = kept;
            reader.note_value(value, sizeof kept, {});
        };
        return type;
    }
};

/// Stores a number for a required asset: the same one wherever the scene uses that asset.
template <class T>
void keep_once(Reader& reader, const Location& where, const Asset<Hashed<T>>& asset, Kept<Asset<Hashed<T>>>& kept) {
    auto& shelf = reader.resources().get<Shelf<Asset<Hashed<T>>>>();
    kept.id = static_cast<std::uint32_t>(std::find(shelf.begin(), shelf.end(), asset) - shelf.begin()) + 1;
    if (kept.id > shelf.size()) shelf.push_back(require(reader, where, asset));
    reader.note_value(&kept, sizeof kept, Hash().add(kept.id));
}

}  // namespace helio
