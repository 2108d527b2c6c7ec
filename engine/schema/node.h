#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/schema/diagnostics.h"

namespace helio {

/// A YAML value that knows where it was written. Aliases and `<<` merges are already resolved.
struct Node {
    enum class Kind {
        null,
        scalar,
        list,
        map,
        broken,  ///< Its error has been reported. Readers pass over it.
    };

    /// The key that a lone value gets when `--set` adds other keys beside it.
    static constexpr std::string_view kLoneValue = "(its value)";

    Kind kind = Kind::null;
    Location where;
    std::string text;
    std::vector<Node> children;  ///< A list's items, or a map's values in file order.

    // Of a value in a map.
    std::string key;
    Location key_where;

    bool is_null() const { return kind == Kind::null; }
    bool is_scalar() const { return kind == Kind::scalar; }
    bool is_list() const { return kind == Kind::list; }
    bool is_map() const { return kind == Kind::map; }

    /// A map's value for a key, or null.
    const Node* find(std::string_view name) const;
    Node* find(std::string_view name);

    /// A map's value for a key, added as null if it is missing.
    Node& ensure(std::string_view name, const Location& written_at);

    /// Takes another node's value and location, and keeps its own key.
    void assign(Node value);

    std::vector<std::string_view> keys() const;

    /// This node and all below it. Long text counts for as many nodes as take the same memory.
    std::size_t weight() const;

    /// For messages: "'red'", "a list", "nothing".
    std::string summary() const;
};

}  // namespace helio
