#include "engine/world/document.h"

#include <algorithm>

#include "engine/core/text.h"
#include "engine/schema/yaml.h"
#include "engine/world/includes.h"
#include "engine/world/parameters.h"

namespace helio {
namespace {

Node* find_item(Node& list, const std::string& step, const Location& written_at, Diagnostics& diagnostics) {
    std::vector<std::string_view> names;
    for (Node& item : list.children) {
        const Node* name = item.find("name");
        if (name == nullptr) continue;
        if (name->text == step) return &item;
        names.emplace_back(name->text);
    }
    for (std::size_t i = 0; i < list.children.size(); ++i) {
        if (std::to_string(i) == step || (i < 3 && list.children[i].is_scalar() && step == std::string(1, "xyz"[i])))
            return &list.children[i];
    }
    diagnostics.error(written_at, "'{}' is neither a name nor a position (from 0) in this list of {}{}", step,
                      list.children.size(), suggest(step, names));
    return nullptr;
}

void apply_override(Node& root, const std::string& assignment, const std::vector<std::string_view>& keys,
                    Diagnostics& diagnostics) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos || equals == 0) throw InputError("--set takes NAME=VALUE, not '{}'", assignment);
    const std::string path = assignment.substr(0, equals);
    const Source& source = diagnostics.add_source("--set " + path, {}, assignment.substr(equals + 1));
    Node value = parse_yaml(source, diagnostics);

    const Node* params = root.find("params");
    std::vector<std::string_view> known = params != nullptr ? params->keys() : std::vector<std::string_view>{};
    const std::vector<std::string> steps = split(path, '.');
    const std::string& first = steps.size() > 1 && steps[0] == "params" ? steps[1] : steps[0];
    const bool is_parameter = std::find(known.begin(), known.end(), first) != known.end();
    known.insert(known.end(), keys.begin(), keys.end());
    if (std::find(known.begin(), known.end(), first) == known.end()) {
        return diagnostics.error({&source}, "the scene has no parameter or key '{}'{}", first, suggest(first, known));
    }
    const bool needs_prefix = is_parameter && steps[0] != "params";
    if (Node* target = reach(root, needs_prefix ? "params." + path : path, {&source}, diagnostics))
        target->assign(std::move(value));
}

}  // namespace

Node* reach(Node& root, std::string_view dotted_path, const Location& written_at, Diagnostics& diagnostics) {
    Node* node = &root;
    for (const std::string& step : split(dotted_path, '.')) {
        if (node->is_scalar()) {
            const Node lone = *node;
            node->ensure(Node::kLoneValue, written_at).assign(lone);
        }
        node = node->is_list() ? find_item(*node, step, written_at, diagnostics) : &node->ensure(step, written_at);
        if (node == nullptr) break;
    }
    return node;
}

Node load_document(const SceneSource& source, const std::vector<std::string_view>& keys, Diagnostics& diagnostics) {
    Node root = load_with_includes(source.path, source.text, diagnostics);
    for (const std::string& assignment : source.overrides) apply_override(root, assignment, keys, diagnostics);
    fill_in_parameters(root, keys, diagnostics);
    return root;
}

}  // namespace helio
