find_package(CLI11 REQUIRED)

helio_library(player . PUBLIC helio_app PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json Boost::headers)
get_target_property(sources helio_player SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

set(build_info ${CMAKE_CURRENT_BINARY_DIR}/build_info.cpp)
add_custom_target(helio_build_info
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${build_info} -DVERSION=${PROJECT_VERSION}
          -DTYPE=$<CONFIG> -P ${PROJECT_SOURCE_DIR}/cmake/build_info.cmake
  BYPRODUCTS ${build_info}
  VERBATIM)
set_property(TARGET helio_player PROPERTY SOURCES ${sources} ${build_info})
helio_embed(helio_player report_files ${CMAKE_CURRENT_SOURCE_DIR}/report/report.css)

add_executable(player main.cpp)
target_link_libraries(player PRIVATE helio_player helio_options)

add_custom_command(
  OUTPUT player.1 player.bash
  COMMAND player help-files ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS player
  VERBATIM)
add_custom_target(help_files ALL DEPENDS player.1 player.bash)

# The player finds the shipped scenes from its own path.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/heliodor)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scenes ${PROJECT_BINARY_DIR}/share/heliodor/scenes SYMBOLIC)
