# What the two programs need on Windows and on macOS.

# Draws the program's icon at each size, and returns the PNG files.
function(gpss_draw_icons result)
    find_program(GPSS_RSVG_CONVERT rsvg-convert REQUIRED)
    set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/gpss-workbench.svg)
    foreach(size IN LISTS ARGN)
        set(picture ${PROJECT_BINARY_DIR}/generated/icon_${size}x${size}.png)
        add_custom_command(OUTPUT ${picture}
            COMMAND ${GPSS_RSVG_CONVERT} -w ${size} -h ${size} -o ${picture} ${drawing} DEPENDS ${drawing} VERBATIM)
        list(APPEND pictures ${picture})
    endforeach()
    set(${result} ${pictures} PARENT_SCOPE)
endfunction()

function(gpss_describe_for_windows program description)
    set(script ${PROJECT_BINARY_DIR}/generated/${program}.rc)
    configure_file(packaging/windows/program.rc.in ${script} @ONLY)
    set_source_files_properties(${script} PROPERTIES
        OBJECT_DEPENDS "${icon};${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest")
    target_sources(${program} PRIVATE ${script})
    add_dependencies(${program} gpss_icon)
endfunction()

if(WIN32)
    enable_language(RC)
    find_program(GPSS_ICOTOOL icotool REQUIRED)
    gpss_draw_icons(pictures 16 20 24 32 40 48 64)
    gpss_draw_icons(largest 256)
    set(icon ${PROJECT_BINARY_DIR}/generated/gpss-workbench.ico)
    add_custom_command(OUTPUT ${icon}
        COMMAND ${GPSS_ICOTOOL} --create -o ${icon} ${pictures} --raw ${largest} DEPENDS ${pictures} ${largest} VERBATIM)
    add_custom_target(gpss_icon DEPENDS ${icon})
    gpss_describe_for_windows(gpss "GPSS Workbench (command line)")
    if(TARGET gpss-workbench)
        gpss_describe_for_windows(gpss-workbench "GPSS Workbench")
    endif()
    # The macros of <windows.h> must not reach other files.
    set_source_files_properties(engine/source/windows_system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

if(APPLE AND TARGET gpss-workbench)
    gpss_draw_icons(largest 512)
    set(icon ${PROJECT_BINARY_DIR}/generated/gpss-workbench.icns)
    add_custom_command(OUTPUT ${icon} COMMAND sips -s format icns ${largest} --out ${icon} DEPENDS ${largest} VERBATIM)
    set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    target_sources(gpss-workbench PRIVATE ${icon})
    set_target_properties(gpss-workbench PROPERTIES
        MACOSX_BUNDLE ON
        MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/Info.plist.in
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()
