#include "engine/schema/node.h"

#include <utility>

namespace helio {

const Node* Node::find(std::string_view name) const {
    if (!is_map()) return nullptr;
    for (const Node& child : children) {
        if (child.key == name) return &child;
    }
    return nullptr;
}

Node* Node::find(std::string_view name) {
    return const_cast<Node*>(std::as_const(*this).find(name));
}

Node& Node::ensure(std::string_view name, const Location& written_at) {
    if (Node* found = find(name)) return *found;
    if (!is_map()) assign({.kind = Kind::map, .where = written_at});
    return children.emplace_back(Node{.where = written_at, .key = std::string(name), .key_where = written_at});
}

void Node::assign(Node value) {
    value.key = std::move(key);
    value.key_where = key_where;
    *this = std::move(value);
}

std::vector<std::string_view> Node::keys() const {
    std::vector<std::string_view> names;
    if (!is_map()) return names;
    for (const Node& child : children) names.emplace_back(child.key);
    return names;
}

std::size_t Node::weight() const {
    std::size_t count = 1 + (text.size() + key.size()) / sizeof(Node);
    for (const Node& child : children) count += child.weight();
    return count;
}

std::string Node::summary() const {
    switch (kind) {
        case Kind::scalar: return fmt::format("'{:.80}'", text);
        case Kind::list: return fmt::format("a list of {}", children.size());
        case Kind::map: return "a map";
        default: return "nothing";
    }
}

}  // namespace helio
