find_package(PkgConfig REQUIRED)
find_package(Boost REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)
find_file(HELIODOR_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)
# Built as C++, its errors are exceptions, and so run our destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)

# The OpenGL loader. --reproducible makes glad read its own copy of the specification, not the network's.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=4.5 --extensions GL_EXT_texture_filter_anisotropic,GL_ARB_bindless_texture --out-path ${glad_dir} c
  VERBATIM)
add_library(helio_glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(helio_glad SYSTEM PUBLIC ${glad_dir}/include)
