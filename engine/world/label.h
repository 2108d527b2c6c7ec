#pragma once

#include "engine/core/loose_ids.h"
#include "engine/schema/values.h"
#include "engine/world/names.h"

namespace helio {

/// Text in a component, which can hold only a number for it. 0 is the empty text.
struct Label {
    std::uint32_t id = 0;

    explicit operator bool() const { return id != 0; }
    bool operator==(const Label&) const = default;
};

Type describe(Tag<Label>);

/// The resource that holds the text of every Label.
class Labels {
public:
    Labels() { words_.intern(""); }

    /// It lasts as long as the scene.
    Label intern(std::string_view text);

    /// It lasts while a component has it.
    Label intern_loosely(std::string_view text);

    bool is_sweep_due() const { return loose_.is_sweep_due(); }
    void sweep(const std::vector<std::uint32_t>& used);
    const std::string& operator[](Label label) const { return words_[label.id]; }

private:
    Words words_;
    LooseIds loose_;
};

/// Where a record's field was written: its own value, or the record if that is a shorthand or came from a prefab.
Location place_of(const Node& record, std::string_view field);

/// Reports at the end of reading if no entity can ever have the name.
void expect_entity(Reader& reader, Label name, const Location& where);

}  // namespace helio
