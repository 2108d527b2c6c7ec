set(CMAKE_CXX_STANDARD 17)
add_compile_options(-Wall -Wextra)

# Each peer is built only if its engine is installed.
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL REQUIRED)
find_package(PkgConfig REQUIRED)

add_executable(field_scene field_scene.cpp)

pkg_check_modules(OGRE IMPORTED_TARGET OGRE)
if(OGRE_FOUND)
  pkg_get_variable(OGRE_PLUGIN_DIR OGRE plugindir)
  foreach(peer ogre_cubes ogre_field)
    add_executable(${peer} ${peer}.cpp)
    target_compile_definitions(${peer} PRIVATE OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}" OGRE_PLUGIN_VERSION="${OGRE_VERSION}")
    target_link_libraries(${peer} PRIVATE PkgConfig::OGRE OpenGL::GL)
  endforeach()
  pkg_check_modules(OGRE_LOD REQUIRED IMPORTED_TARGET OGRE-MeshLodGenerator)
  target_link_libraries(ogre_field PRIVATE PkgConfig::OGRE_LOD)
  find_file(OGRE_SHADOW_PROGRAMS ShadowVolume PATHS ${OGRE_PREFIX}/share/OGRE/Media REQUIRED)
  target_compile_definitions(ogre_field PRIVATE OGRE_SHADOW_PROGRAMS="${OGRE_SHADOW_PROGRAMS}")
endif()

pkg_check_modules(OSG IMPORTED_TARGET openscenegraph-osgViewer)
if(OSG_FOUND)
  add_executable(osg_cubes osg_cubes.cpp)
  target_link_libraries(osg_cubes PRIVATE PkgConfig::OSG OpenGL::GL)
endif()
