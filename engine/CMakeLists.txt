# The floors, bottom up. Each links only what lies below it.
helio_library(core core PUBLIC fmt::fmt glm::glm PRIVATE Boost::headers spdlog::spdlog TBB::tbb PkgConfig::xxhash)

helio_library(ecs ecs PUBLIC helio_core)
helio_library(schema schema PUBLIC helio_core PRIVATE PkgConfig::yaml nlohmann_json::nlohmann_json)
helio_library(platform platform PUBLIC helio_core PRIVATE glfw)
helio_library(gpu gpu PUBLIC helio_core)

helio_library(assets assets PUBLIC helio_gpu PRIVATE PkgConfig::stb meshoptimizer::meshoptimizer)
set_source_files_properties(assets/asset_files.cpp PROPERTIES
  COMPILE_DEFINITIONS HELIO_DECODER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/heliodor-decoder")
helio_library(gpu_gl gpu_gl PUBLIC helio_gpu helio_platform PRIVATE helio_glad PkgConfig::egl)

helio_library(world world PUBLIC helio_ecs helio_schema helio_assets PRIVATE PkgConfig::highway)

helio_library(render render PUBLIC helio_world helio_gpu helio_assets PRIVATE PkgConfig::highway)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
helio_embed(helio_render shaders ${shaders})

set(features fog shadows sky terrain water)
foreach(feature IN LISTS features)
  helio_library(${feature} features/${feature} PUBLIC helio_render)
endforeach()
list(TRANSFORM features PREPEND helio_)

helio_library(app app PUBLIC ${features} helio_platform PRIVATE helio_gpu_gl)
