#include "engine/world/includes.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/core/files.h"
#include "engine/schema/values.h"
#include "engine/schema/yaml.h"
#include "engine/world/document.h"

namespace helio {
namespace {

namespace fs = std::filesystem;

/// Other lists are vectors, colours or sizes, which make no sense joined.
bool appends(const Node& list) {
    return list.key == "entities" || list.key == "timeline" || list.key == "children" || list.key == "tags";
}

void merge(Node& base, Node winner);

/// An item with the name of an included one changes that one.
void append(Node& base, Node winner) {
    std::unordered_map<std::string, std::size_t> included;
    for (std::size_t i = 0; i < base.children.size(); ++i) {
        if (const Node* name = base.children[i].find("name")) included.emplace(name->text, i);
    }
    for (Node& item : winner.children) {
        const Node* name = item.find("name");
        if (const auto namesake = name != nullptr ? included.extract(name->text) : decltype(included)::node_type{}) {
            merge(base.children[namesake.mapped()], std::move(item));
        } else {
            base.children.push_back(std::move(item));
        }
    }
}

void merge(Node& base, Node winner) {
    if (winner.is_null() && (base.is_map() || base.is_list())) return;
    if (base.is_list() && winner.is_list() && appends(winner)) return append(base, std::move(winner));
    if (!base.is_map() || !winner.is_map()) {
        base = std::move(winner);
        return;
    }
    for (Node& value : winner.children) {
        Node& own = base.ensure(value.key, value.key_where);
        merge(own, std::move(value));
    }
}

class Includer {
public:
    explicit Includer(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    bool unusable() const { return unusable_; }

    Node load(const fs::path& path, std::string bytes) {
        bytes_ += bytes.size();
        if (bytes_ > kSourceText.most_megabytes * std::size_t{1'000'000})
            throw InputError("with its includes the scene is larger than the limit of {} MB",
                             kSourceText.most_megabytes);
        Node own =
            parse_yaml(diagnostics_.add_source(path.string(), path.parent_path(), std::move(bytes)), diagnostics_);
        Node merged{.kind = Node::Kind::map, .where = own.where};
        if (!is_scene(own)) {
            unusable_ = true;
            return merged;
        }
        chain_.push_back(path);
        seen_.insert(fs::weakly_canonical(path));
        if (const Node* includes = own.find("include")) {
            for (const Node& name : items_of(*includes)) include(name, merged);
        }
        chain_.pop_back();
        merge(merged, std::move(own));
        return merged;
    }

private:
    bool is_scene(const Node& root) {
        if (root.kind == Node::Kind::broken) return false;
        if (!root.is_map()) {
            diagnostics_.error(root.where, "expected a scene, with keys such as 'camera' and 'entities', not {}",
                               root.summary());
            return false;
        }
        const Node* given = root.find("version");
        if (given == nullptr) return true;
        Resources none;
        int version = kSceneVersion;
        Reader(diagnostics_, none).read(*given, version, {.least = 1});
        if (version <= kSceneVersion) return true;
        diagnostics_.error(given->where,
                           "this scene has version {}, and this build reads up to version {}; update Heliodor", version,
                           kSceneVersion);
        return false;
    }

    void include(const Node& name, Node& merged) {
        try {
            if (!name.is_scalar()) throw InputError("expected a file to include, not {}", name.summary());
            const fs::path path = resolve_path(name);
            diagnostics_.on_file(path);
            std::error_code unknown;
            if (fs::exists(path, unknown)) {
                refuse_circle(path);
                if (seen_.contains(fs::weakly_canonical(path))) return;
            }
            Node included = load(path, read_file(path, kSourceText));
            std::erase_if(included.children, [](const Node& value) { return value.key == "name"; });
            merge(merged, std::move(included));
        } catch (const InputError& failure) {
            diagnostics_.error(name.where, "{}", failure.what());
            unusable_ = true;
        }
    }

    void refuse_circle(const fs::path& next) const {
        std::vector<std::string> circle;
        for (const fs::path& file : chain_) {
            if (!circle.empty() || fs::weakly_canonical(file) == fs::weakly_canonical(next))
                circle.push_back(file.string());
        }
        if (!circle.empty())
            throw InputError("a file includes itself: {} -> {}", fmt::join(circle, " -> "), circle.front());
        if (chain_.size() >= kDeepestNesting) throw InputError("includes nest more than {} deep", kDeepestNesting);
    }

    Diagnostics& diagnostics_;
    std::vector<fs::path> chain_;
    std::set<fs::path> seen_;
    std::size_t bytes_ = 0;
    bool unusable_ = false;
};

}  // namespace

Node load_with_includes(const fs::path& path, const std::optional<std::string>& text, Diagnostics& diagnostics) {
    Includer includer(diagnostics);
    Node root = includer.load(path, text ? *text : read_file(path, {kSourceText.most_megabytes, true}));
    if (includer.unusable()) diagnostics.throw_if_any();
    return root;
}

}  // namespace helio
