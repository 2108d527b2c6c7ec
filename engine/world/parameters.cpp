#include "engine/world/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "engine/core/text.h"
#include "engine/schema/yaml.h"

namespace helio {
namespace {

class Filler {
public:
    Filler(Node params, Diagnostics& diagnostics) : params_(std::move(params)), diagnostics_(diagnostics) {}

    void fill(Node& node) {
        for (Node& child : node.children) fill(child);
        if (node.text.size() < 2 || node.text.front() != '$') return;
        if (node.text[1] == '$') {
            node.text.erase(0, 1);
        } else if (std::isdigit(static_cast<unsigned char>(node.text[1])) == 0) {  // "$5" is a price
            replace(node);
        }
    }

private:
    void replace(Node& use) {
        const std::string name = use.text.substr(1);
        const Node* value = params_.find(name);
        use.kind = Node::Kind::broken;
        use.text.clear();
        if (value == nullptr) {
            const std::string hint = suggest(name, params_.keys());
            return diagnostics_.error(use.where, "unknown parameter '{}'{}", name,
                                      hint.empty() ? "; declare it under 'params'" : hint);
        }
        if (std::find(open_.begin(), open_.end(), name) != open_.end()) {
            return diagnostics_.error(use.where, "a parameter contains itself: {} -> {}", fmt::join(open_, " -> "),
                                      name);
        }
        repeated_ += value->weight();
        if (repeated_ > kMostRepeatedValues || open_.size() > kDeepestNesting) {
            diagnostics_.error(use.where, "parameters repeat more than {} values or nest more than {} deep",
                               kMostRepeatedValues, kDeepestNesting);
            diagnostics_.throw_if_any();
        }
        use.assign(*value);
        open_.push_back(name);
        fill(use);
        open_.pop_back();
    }

    Node params_;
    Diagnostics& diagnostics_;
    std::vector<std::string> open_;
    std::size_t repeated_ = 0;
};

}  // namespace

void fill_in_parameters(Node& root, const std::vector<std::string_view>& reserved_names, Diagnostics& diagnostics) {
    const Node* given = root.find("params");
    Node params = given != nullptr ? *given : Node{};
    for (const Node& parameter : params.children) {
        if (std::find(reserved_names.begin(), reserved_names.end(), parameter.key) != reserved_names.end()) {
            diagnostics.error(parameter.key_where, "a parameter may not be named like the top-level key '{}'",
                              parameter.key);
        }
    }
    Filler(std::move(params), diagnostics).fill(root);
}

}  // namespace helio
