add_library(helio_options INTERFACE)
target_include_directories(helio_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(helio_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  # Fused arithmetic rounds differently, and every instruction set must give the same state.
  -ffp-contract=off
  # GCC raises these falsely inside std::string (its bugs 105329 and 80635).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)

# A library of every source file in a folder: helio_library(NAME FOLDER [PUBLIC ...] [PRIVATE ...])
function(helio_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(helio_${name} STATIC ${sources})
  target_link_libraries(helio_${name} PRIVATE helio_options ${ARGN})
endfunction()

# Defines `embedded::NAME`, a table of the given files' names and texts (see engine/core/embedded.h).
function(helio_embed target name)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DOUTPUT=${output} "-DFILES=${ARGN}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
