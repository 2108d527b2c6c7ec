# The floors, bottom up. Each links only what lies below it.
helio_library(core core PUBLIC fmt::fmt glm::glm PRIVATE Boost::headers spdlog::spdlog TBB::tbb PkgConfig::xxhash)
target_include_directories(helio_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(helio_core PUBLIC cxx_std_20)

helio_library(ecs ecs PUBLIC helio_core)
helio_library(schema schema PUBLIC helio_core PRIVATE PkgConfig::yaml nlohmann_json::nlohmann_json)
helio_library(platform platform PUBLIC helio_core PRIVATE glfw)
helio_library(gpu gpu PUBLIC helio_core)

helio_library(assets assets PUBLIC helio_gpu PRIVATE PkgConfig::stb meshoptimizer::meshoptimizer)

helio_library(gpu_gl gpu_gl PUBLIC helio_gpu helio_platform PRIVATE helio_glad PkgConfig::egl)

helio_library(world world PUBLIC helio_ecs helio_schema helio_assets helio_platform PRIVATE PkgConfig::highway)

helio_library(render render PUBLIC helio_world helio_gpu helio_assets PRIVATE PkgConfig::highway)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
helio_embed(helio_render shaders ${shaders})

set(features fog physics scripting shadows sky sound sprites terrain water)
foreach(feature IN LISTS features)
  helio_library(${feature} features/${feature} PUBLIC helio_render)
endforeach()
list(TRANSFORM features PREPEND helio_)

target_link_libraries(helio_physics PRIVATE PkgConfig::bullet)
target_link_libraries(helio_scripting PRIVATE PkgConfig::lua)
target_link_libraries(helio_sound PRIVATE PkgConfig::openal PkgConfig::sndfile)
target_link_libraries(helio_sprites PRIVATE PkgConfig::freetype)
find_file(HELIODOR_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF REQUIRED)
target_compile_definitions(helio_sprites PRIVATE HELIO_FONT="${HELIODOR_FONT}")

helio_library(app app PUBLIC ${features} PRIVATE helio_gpu_gl PkgConfig::imgui)
# What other projects link.
add_library(helio_engine INTERFACE)
target_link_libraries(helio_engine INTERFACE helio_app)
target_compile_definitions(helio_engine INTERFACE HELIO_DECODER="$<TARGET_FILE:$<TARGET_NAME:heliodor-decoder>>")
set_property(TARGET helio_engine PROPERTY EXPORT_NAME engine)
add_library(Heliodor::engine ALIAS helio_engine)
