#include "engine/world/label.h"

namespace helio {

Label Labels::intern(std::string_view text) {
    const Label label{words_.intern(text)};
    loose_.keep(label.id);
    return label;
}

Label Labels::intern_loosely(std::string_view text) {
    if (const std::optional<std::uint32_t> known = words_.find(text)) return {*known};
    const std::optional<std::uint32_t> free = loose_.take_free();
    if (free) words_.replace(*free, text);
    const Label label{free ? *free : words_.intern(text)};
    loose_.add(label.id);
    return label;
}

void Labels::sweep(const std::vector<std::uint32_t>& used) {
    for (const std::uint32_t id : loose_.sweep(used)) words_.forget(id);
}

Type describe(Tag<Label>) {
    return indirect<Label>(type_of<std::string>(), [](Reader& reader, const Node& node, Label& label) {
        std::string text;
        reader.read(node, text);
        auto& labels = reader.resources().get<Labels>();
        label = reader.is_loose ? labels.intern_loosely(text) : labels.intern(text);
        reader.note_place(&label, sizeof label);
    });
}

Location place_of(const Node& record, std::string_view field) {
    const Node* value = record.find(field);
    return (value != nullptr ? *value : record).where;
}

void expect_entity(Reader& reader, Label name, const Location& where) {
    if (!name) return;
    reader.defer([&reader, name, where] {
        auto& names = reader.resources().get<Names>();
        const std::string& text = reader.resources().get<Labels>()[name];
        if (!names.parse(text)) reader.unknown(where, "entity", text, names.stems().all());
    });
}

}  // namespace helio
