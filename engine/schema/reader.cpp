#include "engine/schema/reader.h"

#include <algorithm>

#include "engine/core/text.h"

namespace helio {

void Reader::read(const Type& type, const Node& node, void* value, const Range& range) {
    if (node.kind == Node::Kind::broken) return;
    type.read(*this, node, value, range);
    if (patch_ != nullptr && type.mix != nullptr) patch_->note_mix(value, type.mix);
}

void Reader::run_deferred() {
    while (!deferred_.empty()) {
        for (const std::function<void()>& step : std::exchange(deferred_, {})) step();
    }
}

void Reader::read(const Type& type, const Node& node, Patch& patch, const Range& range) {
    HELIO_ASSERT(patch.bytes().size() == type.size);
    Patch* outer = std::exchange(patch_, &patch);
    read(type, node, patch.bytes().data(), range);
    patch_ = outer;
}

void Reader::read_change(const Type& type, const Node& node, Patch& patch) {
    const Patch* outer = std::exchange(change_, &patch);
    read(type, node, patch);
    change_ = outer;
}

/// The field that a lone value stands for. In place of a path it may be the kind of something generated, as in
/// `sound: beep`.
static std::string_view shorthand_for(const Type& type, const Node& lone) {
    for (const Field& field : type.fields) {
        const Type& generated = *field.type;
        const bool has_kinds = generated.is_indirect && generated.shorthand == "kind";
        const auto* kinds = has_kinds ? &generated.fields.front().type->choices : nullptr;
        if (has_kinds && std::find(kinds->begin(), kinds->end(), lone.text) != kinds->end()) return field.name;
    }
    return type.shorthand;
}

void Reader::read_fields(const Type& type, const Node& node, void* value,
                         const std::vector<std::string_view>& other_keys) {
    const bool is_shorthand = !type.shorthand.empty() && (node.is_scalar() || node.is_list());
    if (!is_shorthand && !expect_map(node, type.name)) return;

    // Going by the table, not the file, keeps the order of keys out of the digest.
    const std::size_t errors_before = diagnostics_.error_count();
    const Node* lone = is_shorthand ? &node : node.find(Node::kLoneValue);
    const std::string_view lone_key = lone != nullptr ? shorthand_for(type, *lone) : "";
    for (const Field& field : type.fields) {
        const Node* given = node.find(field.name);
        if (given == nullptr && field.name == lone_key) given = lone;
        if (given != nullptr) read_field(field, *given, value);
    }
    if (type.check && diagnostics_.error_count() == errors_before) {
        if (const std::optional<Conflict> conflict = type.check(value)) {
            const Node* culprit = node.find(conflict->field);
            error((culprit != nullptr ? *culprit : node).where, "{}", conflict->message);
        }
    }
    if (!is_shorthand) report_unknown_keys(type, node, other_keys);
}

void Reader::read_field(const Field& field, const Node& node, void* record) {
    if (field.is_fixed && is_changing()) {
        return error(node.where, "'{}' cannot change while the scene plays", field.name);
    }
    const Scope scope(*this, field.name);
    read(*field.type, node, static_cast<std::byte*>(record) + field.offset, field.range);
}

void Reader::report_unknown_keys(const Type& type, const Node& node, const std::vector<std::string_view>& other_keys) {
    for (const Node& given : node.children) {
        const auto is_given = [&](const Field& field) { return field.name == given.key; };
        if (std::any_of(type.fields.begin(), type.fields.end(), is_given)) continue;
        if (std::find(other_keys.begin(), other_keys.end(), given.key) != other_keys.end()) continue;

        if (given.key == Node::kLoneValue) {
            if (type.shorthand.empty())
                error(given.key_where, "cannot set a key within the single value {} ({}); set that value as a whole",
                      given.summary(), given.where.text());
            continue;
        }

        // {scale: 1,5} is the two keys "scale" and "5".
        if (given.is_null() && !given.key.empty() && given.key.front() >= '0' && given.key.front() <= '9') {
            error(given.key_where, "the comma before '{}' ends the value; write decimals with a point, as in 1.5",
                  given.key);
            continue;
        }
        std::vector<std::string_view> known = type.field_names();
        std::copy_if(other_keys.begin(), other_keys.end(), std::back_inserter(known),
                     [&](std::string_view key) { return std::find(known.begin(), known.end(), key) == known.end(); });
        unknown(given.key_where, type.name + " key", given.key, known);
    }
}

bool Reader::expect_map(const Node& node, std::string_view of_what) {
    if (node.is_map() || node.is_null()) return true;
    expected(node, fmt::format("a map of {} keys", of_what));
    return false;
}

void Reader::expected(const Node& node, std::string_view what) {
    if (node.kind != Node::Kind::broken) error(node.where, "expected {}, not {}", what, node.summary());
}

void Reader::unknown(const Location& where, std::string_view what, std::string_view name,
                     const std::vector<std::string_view>& known) {
    const bool lacks_space = name.find(':') != std::string_view::npos;
    error(where, "unknown {} '{}'{}", what, name, lacks_space ? "; put a space after the colon" : suggest(name, known));
}

Reader::Scope::Scope(Reader& reader, std::string_view name) : reader_(reader), outer_(reader.path_) {
    reader.path_.add(name);
}

std::uint64_t Reader::new_stream() {
    return Hash(seed_).add(path_.value()).add(streams_on_path_[path_.value()]++).value();
}

void Reader::note_value(const void* value, std::size_t size, const Hash& meaning) {
    digest_.add(path_.value()).add(meaning.value());
    note_place(value, size);
}

void Reader::note_place(const void* value, std::size_t size) {
    if (patch_ != nullptr) patch_->note(value, size, nullptr);
}

void Reader::note_random(void* value, std::size_t size, const Hash& meaning, const Draw& draw) {
    digest_.add(path_.value()).add(meaning.value());
    draw(value, 0);
    if (patch_ != nullptr) patch_->note(value, size, draw);
}

}  // namespace helio
