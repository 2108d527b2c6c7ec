#include "engine/features/scripting/script.h"

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "engine/features/scripting/script_host.h"
#include "engine/schema/json.h"
#include "engine/world/blueprint.h"
#include "engine/world/loading.h"

namespace helio {

std::uint32_t ScriptLibrary::list_of(const std::vector<std::uint32_t>& members) {
    const auto place = static_cast<std::uint32_t>(std::find(lists.begin(), lists.end(), members) - lists.begin());
    if (place == lists.size()) lists.push_back(members);
    return place;
}

namespace {

const Type& entry_type() {
    static const Type anything{.name = "value", .json = "{}"};
    static const Type values = map_of(anything);
    static const Type type{
        .form = Type::Form::record,
        .name = "script",
        .json = R"({"type": "string"})",
        .fields = {{"source", "Lua. Text alone is a name from `scripts`, a path that ends in `.lua`, or else this.",
                    &type_of<std::string>(), Field::kElsewhere},
                   {"file", "A file of Lua instead.", &type_of<FileName>(), Field::kElsewhere},
                   {"use", "One of `scripts` instead.", &type_of<Mention>(), Field::kElsewhere},
                   {"values", "Put into `self` before `on_start`.", &values, Field::kElsewhere}}};
    return type;
}

void check_syntax(Reader& reader, const Script& script, const Location& where) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    if (luaL_loadbufferx(lua.get(), script.text.data(), script.text.size(), "=", "t") == LUA_OK) return;
    // With that name, a message reads ":LINE: cause".
    const std::string message = lua_tostring(lua.get(), -1);
    const int line = std::atoi(message.c_str() + 1);
    const Source& source = script.file == where.source->name()
                               ? *where.source
                               : reader.diagnostics().add_source(script.file, {}, script.text);
    reader.error(line > 0 ? Location{&source, line} : where, "{}",
                 line > 0 ? message.substr(message.find(' ') + 1) : "a script must be Lua text");
}

std::optional<Script> read_source(Reader& reader, const Node& node) {
    if (!node.is_scalar()) return reader.expected(node, "Lua text"), std::nullopt;
    const std::string first_line = node.where.source->line(node.where.line);
    const bool is_block = first_line.find_first_of("|>", static_cast<std::size_t>(node.where.column - 1)) ==
                          static_cast<std::size_t>(node.where.column - 1);
    reader.note_value(nullptr, 0, Hash().add(node.text));
    return Script{node.where.source->name(),
                  std::string(static_cast<std::size_t>(node.where.line - (is_block ? 0 : 1)), '\n') + node.text};
}

std::optional<Script> read_lua_file(Reader& reader, const Node& node) {
    FileName file;
    reader.read(node, file);
    if (!file) return std::nullopt;
    try {
        const std::string text = read_text(file.path, kSourceText);
        reader.note_value(nullptr, 0, Hash().add(text));
        return Script{file.path, text};
    } catch (const InputError& failure) {
        reader.error(file.where, "{}", failure.what());
        return std::nullopt;
    }
}

std::optional<Script> read_use(Reader& reader, const Node& node) {
    const auto& library = reader.resources().get<ScriptLibrary>();
    reader.note_value(nullptr, 0, Hash().add(node.text));
    if (library.named.contains(node.text)) return library.scripts[library.named.at(node.text)];
    std::vector<std::string_view> known;
    for (const auto& [name, id] : library.named) known.emplace_back(name);
    reader.unknown(node.where, "script", node.text, known);
    return std::nullopt;
}

std::optional<Script> read_any(Reader& reader, const Node& node) {
    if (node.is_scalar()) {
        if (node.text.ends_with(".lua") && node.text.find('\n') == std::string::npos)
            return read_lua_file(reader, node);
        return node.text.find_first_of("(=\n") == std::string::npos ? read_use(reader, node)
                                                                    : read_source(reader, node);
    }
    reader.read_fields({.name = "script"}, node, nullptr, entry_type().field_names());
    const std::array given{node.find("source"), node.find("file"), node.find("use")};
    if (std::count(given.begin(), given.end(), nullptr) == 2)
        return given[0] != nullptr   ? read_source(reader, *given[0])
               : given[1] != nullptr ? read_lua_file(reader, *given[1])
                                     : read_use(reader, *given[2]);
    if (node.is_map()) reader.error(node.where, "a script needs one of 'source', 'file' and 'use'");
    return std::nullopt;
}

std::optional<std::uint32_t> read_script(Reader& reader, const Node& node) {
    std::optional<Script> script = read_any(reader, node);
    if (!script) return std::nullopt;
    if (const Node* values = node.find("values"); values != nullptr && reader.expect_map(*values, "value")) {
        for (const Node& value : values->children) script->values.ensure(value.key, value.key_where).assign(value);
        reader.note_value(nullptr, 0, Hash().add(to_json(*values)));
    }
    auto& library = reader.resources().get<ScriptLibrary>();
    if (library.scripts.empty()) library.seed = reader.seed();
    reader.resources().get<Prefabs>().spawned_by_code = true;
    const auto known = std::find_if(library.scripts.begin(), library.scripts.end(), [&](const Script& other) {
        return other.text == script->text && other.file == script->file &&
               to_json(other.values) == to_json(script->values);
    });
    if (known != library.scripts.end()) return known - library.scripts.begin();
    check_syntax(reader, *script, node.where);
    library.scripts.push_back(std::move(*script));
    return library.scripts.size() - 1;
}

void read_section(Reader& reader, const Node& section) {
    if (!reader.expect_map(section, "script name")) return;
    for (const Node& entry : section.children) {
        const Reader::Scope scope(reader, entry.key);
        if (const std::optional<std::uint32_t> script = read_script(reader, entry))
            reader.resources().get<ScriptLibrary>().named[entry.key] = *script;
    }
}

}  // namespace

Type describe(Tag<Scripts>) {
    return indirect<Scripts>({.form = Type::Form::list, .name = "list of script", .element = &entry_type()},
                             [](Reader& reader, const Node& node, Scripts& scripts) {
                                 std::vector<std::uint32_t> members;
                                 for (const Node& item : items_of(node)) {
                                     if (const std::optional<std::uint32_t> script = read_script(reader, item))
                                         members.push_back(*script);
                                 }
                                 scripts.list = reader.resources().get<ScriptLibrary>().list_of(members);
                                 reader.note_place(&scripts, sizeof scripts);
                             });
}

void add_scripting(Registry& registry) {
    static const Type section = map_of(entry_type());
    registry.add_section({"scripts", "Scripts to use by name.", &section, read_section});
    registry.add_component<Scripts>("script", "Lua that acts for the entity.");

    // Lua starts only in a scene that has a script.
    const auto with_host = [](void (ScriptHost::*step)()) {
        return [step](World& world) {
            auto& host = world.resources.get<std::unique_ptr<ScriptHost>>();
            if (!host && !world.resources.get<ScriptLibrary>().scripts.empty())
                host = std::make_unique<ScriptHost>(world);
            if (host) (*host.*step)();
        };
    };
    registry.add_system({.name = "scripts", .run = with_host(&ScriptHost::update), .stop = [](World& world) {
                             world.resources.get<std::unique_ptr<ScriptHost>>().reset();
                         }});
    registry.add_system({.name = "scripts",
                         .stage = Stage::late_update,
                         .start = with_host(&ScriptHost::start),
                         .run = with_host(&ScriptHost::late_update)});
}

}  // namespace helio
