find_package(benchmark REQUIRED)

add_executable(microbenchmarks microbenchmarks.cpp)
target_link_libraries(microbenchmarks PRIVATE helio_app helio_options benchmark::benchmark_main)
target_compile_definitions(microbenchmarks PRIVATE SCENES="${PROJECT_SOURCE_DIR}/scenes")

add_executable(slowed_player slowed_player.cpp)
target_link_libraries(slowed_player PRIVATE helio_player helio_options)

add_executable(soak soak.cpp)
target_link_libraries(soak PRIVATE helio_player helio_glad helio_options)
