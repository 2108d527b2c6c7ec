add_executable(spinning_cube spinning_cube.cpp)
target_link_libraries(spinning_cube PRIVATE Heliodor::engine helio_options)
