# A program of its own, so that a damaged file can't take the player down, and so that the player need not load
# Assimp.
find_package(assimp REQUIRED)
find_package(OpenEXR REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(heliodor-decoder ${sources})
target_link_libraries(heliodor-decoder PRIVATE
  helio_assets helio_options assimp::assimp OpenEXR::OpenEXR PkgConfig::sndfile PkgConfig::stb nlohmann_json::nlohmann_json Boost::headers)
helio_join_files(heliodor-decoder ${sources})
add_dependencies(helio_app heliodor-decoder)
