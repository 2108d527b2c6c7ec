# Run at every build. The output changes, and so recompiles, only when the commit does.
execute_process(
  COMMAND git describe --always --dirty --abbrev=12 --exclude=*
  WORKING_DIRECTORY ${SOURCE}
  OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT COMMIT)
  set(COMMIT unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
#include "player/build_info.h"

helio::BuildInfo helio::this_build() { return {"@VERSION@", "@COMMIT@", "@TYPE@"}; }
]])
