set(CMAKE_CXX_STANDARD 17)
add_compile_options(-Wall -Wextra)

# Each peer is built only if its engine is installed.
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(PkgConfig REQUIRED)

pkg_check_modules(OGRE IMPORTED_TARGET OGRE)
if(OGRE_FOUND)
  pkg_get_variable(OGRE_PLUGIN_DIR OGRE plugindir)
  add_executable(ogre_cubes ogre_cubes.cpp)
  target_compile_definitions(ogre_cubes PRIVATE
    OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}" OGRE_PLUGIN_VERSION="${OGRE_VERSION}")
  target_link_libraries(ogre_cubes PRIVATE PkgConfig::OGRE OpenGL::GL)
endif()

pkg_check_modules(OSG IMPORTED_TARGET openscenegraph-osgViewer)
if(OSG_FOUND)
  add_executable(osg_cubes osg_cubes.cpp)
  target_link_libraries(osg_cubes PRIVATE PkgConfig::OSG OpenGL::GL)
endif()
