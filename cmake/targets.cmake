add_library(helio_options INTERFACE)

target_compile_options(helio_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  # Fused arithmetic rounds differently, and every instruction set must give the same state.
  -ffp-contract=off
  # GCC raises these falsely inside std::string (its bugs 105329 and 80635).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
  # It takes the files of a unity build for headers.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Most of the compiler's time goes into headers, so a unity build joins up to ten files of a folder. Highway's kernels
# include themselves, and stay alone.
function(helio_join_files target)
  set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    math(EXPR files_${folder} "${files_${folder}} + 1")
    math(EXPR part "(${files_${folder}} - 1) / 10")
    if(NOT source MATCHES "(_kernel|/main)\\.cpp$")
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder}_${part})
    endif()
  endforeach()
endfunction()

# A library of every source file in a folder: helio_library(NAME FOLDER [PUBLIC ...] [PRIVATE ...])
function(helio_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(helio_${name} STATIC ${sources})
  target_link_libraries(helio_${name} PRIVATE helio_options ${ARGN})
  helio_join_files(helio_${name} ${sources})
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
