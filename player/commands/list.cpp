#include "engine/core/files.h"
#include "engine/core/text.h"
#include "player/commands/commands.h"
#include "player/terminal.h"

namespace helio {

Status list_command() {
    for (const std::filesystem::path& file : shipped_scenes()) {
        // Each starts with a comment, whose first sentence says what it is.
        const std::string comment = split(read_file(file), '\n').front();
        const std::string about = comment.starts_with("# ") ? comment.substr(2, comment.find(". ") - 1) : "";
        print(fmt::format("{:18}{}\n", file.stem().string(), about));
    }
    return Status::done;
}

}  // namespace helio
