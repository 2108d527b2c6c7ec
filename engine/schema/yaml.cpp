#include "engine/schema/yaml.h"

#include <utf8cpp/utf8.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <optional>
#include <span>
#include <sstream>
#include <unordered_map>

#include "engine/schema/yaml_mistakes.h"

namespace helio {
namespace {

/// Builds Nodes from yaml-cpp's events. Its own tree is slower, hides repeated keys and does not merge.
class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(const Source& source, Diagnostics& diagnostics) : source_(source), diagnostics_(diagnostics) {}

    Node take_root() { return std::move(root_); }

    Location locate(const YAML::Mark& mark) const {
        return {&source_, std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1};
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchors_.clear(); }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add({.where = locate(mark)}, anchor); }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        check_tag(mark, tag);
        if (!utf8::is_valid(value)) {
            diagnostics_.error(locate(mark), "this text is not valid Unicode; save the file as UTF-8");
        }
        add({.kind = Node::Kind::scalar, .where = locate(mark), .text = value}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) throw YAML::ParserException(mark, "an alias cannot stand inside its own anchor");
        count_copy(found->second, mark);
        add(found->second, YAML::NullAnchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Node::Kind::list, mark, tag, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Node::Kind::map, mark, tag, anchor);
    }

    void OnSequenceEnd() override { close(); }

    void OnMapEnd() override {
        drop_repeated_keys(open_.back().node);
        apply_merge(open_.back().node);
        close();
    }

private:
    struct Collection {
        Node node;
        YAML::anchor_t anchor;
        std::optional<Node> pending_key;
    };

    void count_copy(const Node& node, const YAML::Mark& mark) {
        repeated_ += node.weight();
        if (repeated_ > kMostRepeatedValues)
            throw YAML::ParserException(mark, fmt::format("aliases repeat more than {} values", kMostRepeatedValues));
    }

    void check_tag(const YAML::Mark& mark, const std::string& tag) {
        if (tag.size() > 1 && tag.front() == '!') diagnostics_.error(locate(mark), "unknown YAML tag '{}'", tag);
    }

    void open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor) {
        check_tag(mark, tag);
        if (open_.size() == kDeepestNesting) {
            throw YAML::ParserException(mark, fmt::format("values nest more than {} deep", kDeepestNesting));
        }
        open_.push_back({{.kind = kind, .where = locate(mark)}, anchor, std::nullopt});
        open_.back().node.children.swap(rooms_[open_.size() - 1]);
    }

    void close() {
        Collection done = std::move(open_.back());
        open_.pop_back();
        std::vector<Node>& room = rooms_[open_.size()];
        room.swap(done.node.children);
        done.node.children.assign(std::make_move_iterator(room.begin()), std::make_move_iterator(room.end()));
        room.clear();
        add(std::move(done.node), done.anchor);
    }

    void add(Node node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            YAML::Mark mark;
            mark.line = node.where.line - 1;
            mark.column = node.where.column - 1;
            count_copy(node, mark);
            anchors_[anchor] = node;
        }
        if (open_.empty()) return add_document(std::move(node));

        Collection& parent = open_.back();
        if (parent.node.is_map()) {
            if (!parent.pending_key) {
                parent.pending_key = std::move(node);
                return;
            }
            const Node key = *std::exchange(parent.pending_key, std::nullopt);
            if (!key.is_scalar()) return diagnostics_.error(key.where, "expected a key, not {}", key.summary());
            node.key = key.text;
            node.key_where = key.where;
            if (node.is_null()) node.where = key.where;  // yaml-cpp points at whatever comes next
        }
        if (node.is_null() && report_color_read_as_comment(node.where, diagnostics_)) node.kind = Node::Kind::broken;
        parent.node.children.push_back(std::move(node));
    }

    void add_document(Node node) {
        if (node.is_null()) return;
        if (root_.is_null()) {
            root_ = std::move(node);
        } else {
            diagnostics_.error(node.where, "a second document starts here; remove the '---' above it");
        }
    }

    static bool has_repeated_key(std::span<const Node> values) {
        for (std::size_t i = 1; i < values.size(); ++i) {
            for (const Node& earlier : values.first(i)) {
                if (earlier.key == values[i].key) return true;
            }
        }
        return false;
    }

    void drop_repeated_keys(Node& map) {
        if (map.children.size() <= 16 && !has_repeated_key(map.children)) return;  // quicker than a table
        std::unordered_map<std::string, Location> first_use;
        std::erase_if(map.children, [&](const Node& value) {
            const auto [earlier, is_new] = first_use.try_emplace(value.key, value.key_where);
            if (!is_new) {
                diagnostics_.error(value.key_where, "the key '{}' is given twice, on line {} and on line {}", value.key,
                                   earlier->second.line, value.key_where.line);
            }
            return !is_new;
        });
    }

    /// The map's own keys win, then those of earlier sources (https://yaml.org/type/merge.html).
    void apply_merge(Node& map) {
        Node* merge = map.find("<<");
        if (merge == nullptr) return;
        const std::vector<Node> sources = merge->is_list() ? merge->children : std::vector{*merge};
        std::erase_if(map.children, [](const Node& value) { return value.key == "<<"; });
        for (const Node& source : sources) {
            if (!source.is_map()) {
                diagnostics_.error(source.where, "'<<' merges maps, not {}", source.summary());
                continue;
            }
            for (const Node& value : source.children) {
                if (map.find(value.key) == nullptr) map.children.push_back(value);
            }
        }
    }

    const Source& source_;
    Diagnostics& diagnostics_;
    Node root_{.where = {&source_}};
    std::vector<Collection> open_;
    std::array<std::vector<Node>, kDeepestNesting> rooms_;  // to grow in, so that a finished node has no slack
    std::unordered_map<YAML::anchor_t, Node> anchors_;
    std::size_t repeated_ = 0;
};

}  // namespace

Node parse_yaml(const Source& source, Diagnostics& diagnostics) {
    Node broken{.kind = Node::Kind::broken, .where = {&source}};
    if (report_tab_indentation(source, diagnostics)) return broken;

    TreeBuilder builder(source, diagnostics);
    try {
        std::istringstream stream(source.bytes());
        YAML::Parser parser(stream);
        // On a stray "," yaml-cpp returns empty documents for ever.
        for (int document = 0; parser.HandleNextDocument(builder); ++document) {
            if (document > source.line_count()) throw YAML::ParserException(YAML::Mark(), "a ',' is out of place");
        }
    } catch (const YAML::Exception& failure) {
        report_syntax_error(builder.locate(failure.mark), failure.msg, diagnostics);
        return broken;
    }
    Node root = builder.take_root();
    return root.is_null() && report_color_read_as_comment(root.where, diagnostics) ? broken : root;
}

}  // namespace helio
