#include "engine/world/label.h"

namespace helio {

Type describe(Tag<Label>) {
    return indirect<Label>(type_of<std::string>(), [](Reader& reader, const Node& node, Label& label) {
        std::string text;
        reader.read(node, text);
        label = reader.resources().get<Labels>().intern(text);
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
