# Two components: Programs, and Engine (libraries, headers and the CMake package GpssEngine).
# Examples, lessons, help and translations are inside the programs.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

foreach(program gpss gpss-workbench)
    if(TARGET ${program})
        set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
        install(TARGETS ${program} RUNTIME COMPONENT Programs BUNDLE DESTINATION . COMPONENT Programs)
        install(FILES packaging/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT Programs)
    endif()
endforeach()
# INSTALL_RPATH_USE_LINK_PATH leaves out the folders inside the checkout, and .deps/ is one.
cmake_path(IS_PREFIX PROJECT_SOURCE_DIR "${KF6SyntaxHighlighting_DIR}" is_highlighting_private)
if(TARGET gpss-workbench AND KF6SyntaxHighlighting_FOUND AND is_highlighting_private)
    set_property(TARGET gpss-workbench APPEND PROPERTY INSTALL_RPATH $<TARGET_FILE_DIR:KF6::SyntaxHighlighting>)
endif()
install(FILES CHANGELOG.md LICENSE README.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/gpss-workbench COMPONENT Programs)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/gpss-workbench COMPONENT Programs)

function(gpss_install_data file folder)
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${folder} COMPONENT Programs ${ARGN})
endfunction()
if(TARGET gpss-workbench)
    gpss_install_data(packaging/gpss-workbench.desktop applications)
    gpss_install_data(packaging/gpss-workbench.mime.xml mime/packages RENAME gpss-workbench.xml)
    gpss_install_data(packaging/org.gpss_workbench.Workbench.metainfo.xml metainfo)
    gpss_install_data(resources/icons/gpss-workbench.svg icons/hicolor/scalable/apps)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/GpssEngine)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/gpss-workbench)
list(TRANSFORM GPSS_ENGINE_FOLDERS PREPEND gpss_engine_ OUTPUT_VARIABLE layers)
set_target_properties(gpss_engine PROPERTIES EXPORT_NAME Engine)
target_compile_features(gpss_engine INTERFACE $<INSTALL_INTERFACE:cxx_std_20>)
install(TARGETS gpss_engine ${layers} gpss_engine_dependencies EXPORT GpssEngineTargets COMPONENT Engine
    INCLUDES DESTINATION ${header_folder})
configure_file(cmake/InstallHeaders.cmake.in InstallHeaders.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/InstallHeaders.cmake COMPONENT Engine)
install(EXPORT GpssEngineTargets NAMESPACE Gpss:: DESTINATION ${package_folder} COMPONENT Engine)
write_basic_package_version_file(GpssEngineConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES packaging/GpssEngineConfig.cmake ${PROJECT_BINARY_DIR}/GpssEngineConfigVersion.cmake
    DESTINATION ${package_folder} COMPONENT Engine)
