# Two components: `player` is the program, and `library` is what another CMake project needs beside it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS player COMPONENT player)
install(TARGETS heliodor-decoder EXPORT Heliodor COMPONENT player)
# The player looks for these from its own path.
install(DIRECTORY scenes DESTINATION ${CMAKE_INSTALL_BINDIR}/../share/heliodor COMPONENT player USE_SOURCE_PERMISSIONS)
install(FILES ${PROJECT_BINARY_DIR}/player/player.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT player)
install(FILES ${PROJECT_BINARY_DIR}/player/player.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME player COMPONENT player)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/heliodor)
install(FILES README.md CHANGELOG.md DESTINATION ${doc_dir} COMPONENT player)
install(FILES LICENSE DESTINATION ${doc_dir} RENAME copyright COMPONENT player)
install(DIRECTORY docs examples DESTINATION ${doc_dir} COMPONENT player PATTERN CMakeLists.txt EXCLUDE)

get_directory_property(libraries DIRECTORY engine BUILDSYSTEM_TARGETS)
install(TARGETS ${libraries} helio_glad helio_options EXPORT Heliodor
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/heliodor COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/heliodor)
install(DIRECTORY engine shaders DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/heliodor COMPONENT library FILES_MATCHING PATTERN *.h)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Heliodor)
install(EXPORT Heliodor NAMESPACE Heliodor:: FILE HeliodorTargets.cmake DESTINATION ${package_dir} COMPONENT library)
write_basic_package_version_file(HeliodorConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/HeliodorConfig.cmake cmake/libraries.cmake ${PROJECT_BINARY_DIR}/HeliodorConfigVersion.cmake
        DESTINATION ${package_dir} COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D scene player and frame-time benchmark")
set(CPACK_PACKAGE_CONTACT "The Heliodor project")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_PLAYER_PACKAGE_NAME heliodor)
set(CPACK_DEBIAN_PLAYER_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PLAYER_DESCRIPTION "Plays, measures and renders 3D scenes that are described in YAML.")
# These are opened at run time, so dpkg-shlibdeps can't see them.
set(CPACK_DEBIAN_PLAYER_PACKAGE_DEPENDS "fonts-dejavu-core, libegl-mesa0, libgl1, libgl1-mesa-dri, libglx-mesa0")
set(CPACK_DEBIAN_PLAYER_PACKAGE_RECOMMENDS ffmpeg)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libheliodor-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The engine's static libraries and headers, for find_package(Heliodor).")
file(STRINGS scripts/packages lines REGEX "^build ")
string(REGEX MATCHALL "[^ ;]+-dev" packages "${lines}")
list(JOIN packages ", " packages)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "heliodor (= ${PROJECT_VERSION}), pkg-config, ${packages}")
include(CPack)
