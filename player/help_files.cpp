#include "player/help_files.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "engine/core/text.h"
#include "player/build_info.h"

namespace helio {

static std::vector<const CLI::App*> listed_commands(const CLI::App& player) {
    return player.get_subcommands([](const CLI::App* command) { return !command->get_group().empty(); });
}

static std::string roff(const std::string& text) {
    return "\\&" + replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "`", "\\(ga");
}

static std::string manual_entry(const CLI::Option& option) {
    const std::string value = option.nonpositional() ? option.get_type_name() : "";
    const std::string usual = option.get_default_str();
    return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(replace_all(option.get_name(false, true), ",", ", ")),
                       roff(value), roff(option.get_description() + (usual.empty() ? "" : " (" + usual + ")")));
}

std::string manual_page(const CLI::App& player) {
    std::string page = fmt::format(
        ".TH PLAYER 1 \"\" \"Heliodor {}\"\n.SH NAME\nplayer \\- play, measure and render Heliodor scenes\n"
        ".SH SYNOPSIS\n.B player\n.I COMMAND\n[\\fIOPTION\\fR]...\n.SH DESCRIPTION\n{}\n"
        "A scene is a YAML file. Results go to standard output, and logs to standard error.\n.SH OPTIONS\n",
        this_build().version, roff(player.get_description()));
    for (const CLI::Option* option : player.get_options()) page += manual_entry(*option);

    page += ".SH COMMANDS\n";
    for (const CLI::App* command : listed_commands(player)) {
        page += fmt::format(".SS player {}\n{}.\n", command->get_name(), roff(command->get_description()));
        for (const CLI::Option* option : command->get_options()) {
            if (player.get_option_no_throw(option->get_name()) == nullptr) page += manual_entry(*option);
        }
    }
    return page +
           ".SH EXIT STATUS\n.TP\n0\nDone\n.TP\n1\nA regression, a missed budget or a picture that differs\n"
           ".TP\n2\nBad input or usage\n.TP\n3\nThe machine can't do it: no driver, no display, a full disk\n"
           ".SH SEE ALSO\nThe manual, in \\fIshare/doc/heliodor\\fR under the installation's prefix.\n";
}

/// The lines of a `case` that list what may follow in a command.
static std::string completion_cases(const CLI::App& command) {
    std::string cases;
    std::string names;
    std::string flags;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames()) names += " --" + name;
        if (option->get_expected_min() == 0 && option->nonpositional()) flags += " " + option->get_name();
        const std::vector<std::string> choices = split(replace_all(option->get_type_name(), "}", "{"), '{');
        if (choices.size() > 1) {
            cases += fmt::format("    '{} {} '*) words='{}' files=() ;;\n", command.get_name(), option->get_name(),
                                 replace_all(choices[1], ",", " "));
        }
    }
    cases += fmt::format("    '{} '*' -') words='{}' files=() ;;\n", command.get_name(), names.substr(1));
    if (command.get_option_no_throw("SCENE") == nullptr) return cases;
    std::string places = fmt::format("'{} '[!-]*", command.get_name());
    for (const std::string& flag : split(flags.substr(1), ' '))
        places += fmt::format(" | '{} {} '*", command.get_name(), flag);
    return cases + fmt::format("    {}) words=$(\"$1\" list 2>/dev/null | cut -d' ' -f1) ;;\n", places);
}

std::string bash_completion(const CLI::App& player) {
    std::string names;
    std::string cases;
    for (const CLI::App* command : listed_commands(player)) {
        names += command->get_name() + " ";
        cases += completion_cases(*command);
    }
    return fmt::format(R"(# Completion for Heliodor's player.
_heliodor_player() {{
  local words='' files
  mapfile -t files < <(compgen -f -- "$2")
  # The command, the word before, and the first letter of this one.
  ((COMP_CWORD == 1)) || case "${{COMP_WORDS[1]}} $3 ${{2:0:1}}" in
{}  esac
  ((COMP_CWORD > 1)) || words='{}--help --version' files=()
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
  COMPREPLY+=("${{files[@]}}")
}}
complete -o filenames -F _heliodor_player player
)",
                       cases, names);
}

}  // namespace helio
