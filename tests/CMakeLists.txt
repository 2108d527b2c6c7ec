find_package(GTest REQUIRED CONFIG)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tests ${sources})
helio_join_files(tests ${sources})
target_link_libraries(tests PRIVATE helio_player helio_glad helio_options GTest::gmock_main rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(tests PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# Optimising the tests themselves would take longer than running them.
target_compile_options(tests PRIVATE -O0)
add_dependencies(tests player help_files slowed_player)
gtest_discover_tests(tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
