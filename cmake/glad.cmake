# The OpenGL loader. --reproducible makes glad read its own copy of the specification, not the network's.
find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=4.5 --extensions GL_EXT_texture_filter_anisotropic,GL_ARB_bindless_texture --out-path ${glad_dir} c
  VERBATIM)
add_library(helio_glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(helio_glad SYSTEM PUBLIC $<BUILD_INTERFACE:${glad_dir}/include>)
