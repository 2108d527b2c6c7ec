#include "engine/world/loading.h"

namespace helio {

Type describe(Tag<FileName>) {
    return custom<FileName>("path", R"({"type": "string"})", [](Reader& reader, const Node& node, FileName& file) {
        if (!node.is_scalar() || node.text.empty()) return reader.expected(node, "a file's path");
        if (!reader.reads_files)
            return reader.error(node.where, "a script can't name a file; put it in the scene, as in a prefab");
        file = {resolve_path(node), node.where};
        reader.diagnostics().on_file(file.path);
    });
}

}  // namespace helio
