#pragma once

#include "engine/schema/diagnostics.h"

// Common slips in typing YAML, which its parser reports obscurely, at another line, or not at all.

namespace helio {

/// Each returns whether it found, and reported, its mistake.
bool report_tab_indentation(const Source& source, Diagnostics& diagnostics);
bool report_color_read_as_comment(const Location& line, Diagnostics& diagnostics);

/// Reports the likely cause of a parser's `message`, or else the message.
void report_syntax_error(const Location& where, const std::string& message, Diagnostics& diagnostics);

}  // namespace helio
