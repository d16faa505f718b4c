# One static library for each folder of engine/ and ui/, and the two programs.

function(gpss_find_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Makes gpss_PART_FOLDER for each folder, linked to the one before it, and gpss_PART for them all.
function(gpss_add_layers part)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "FOLDERS;LINK")
    set(below ${ARG_LINK})
    foreach(folder IN LISTS ARG_FOLDERS)
        set(target gpss_${part}_${folder})
        gpss_find_sources(sources ${part}/${folder})
        if(sources MATCHES "\\.cpp(;|$)")
            add_library(${target} STATIC ${sources})
        else()
            add_library(${target} STATIC ${sources} ${GPSS_EMPTY_SOURCE})
        endif()
        target_link_libraries(${target} PUBLIC ${below})
        if(sources AND part STREQUAL "ui")
            gpss_compile_as_ui(${target})
        endif()
        set(below ${target})
    endforeach()
    add_library(gpss_${part} INTERFACE)
    target_link_libraries(gpss_${part} INTERFACE ${below})
endfunction()

function(gpss_compile_as_ui target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_compile_options(${target} PRIVATE ${GPSS_UI_OPTIONS})
    gpss_reuse_precompiled_headers(${target} gpss_ui_headers)
endfunction()

if(GPSS_DRAFT)
    set(GPSS_UI_OPTIONS ${GPSS_UNOPTIMISED})
endif()
set(GPSS_UI_HEADERS
    <QAbstractTableModel> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QHeaderView>
    <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QTableView> <QTimer>)
gpss_add_precompiled_headers(gpss_ui_headers
    HEADERS ${GPSS_UI_HEADERS} LINK gpss_ui_dependencies OPTIONS ${GPSS_UI_OPTIONS})

gpss_add_layers(engine FOLDERS ${GPSS_ENGINE_FOLDERS} LINK gpss_engine_dependencies)

# Boost.Math tries its functions at start-up on numbers that only a long double holds. Valgrind has no such type, so
# the overflow must not be an exception.
foreach(folder random statistics experiment)
    target_compile_definitions(gpss_engine_${folder} PRIVATE BOOST_MATH_OVERFLOW_ERROR_POLICY=ignore_error)
endforeach()

# The compiler inlines only within a unit, so the runtime's units are named here and not left to the order of
# file names. `loop` and `blocks` are the hot path. A later group takes a file from an earlier one.
# runge_kutta.cpp is in no group, because it alone includes Boost.Odeint.
function(gpss_group_runtime group)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/engine/runtime/)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/runge_kutta\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()
set_target_properties(gpss_engine_runtime PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
gpss_group_runtime(rest *.cpp commands/*.cpp files/*.cpp)
gpss_group_runtime(loop fast_loop.cpp scheduler.cpp move.cpp clock.cpp state/*.cpp chains/*.cpp)
gpss_group_runtime(blocks blocks/*.cpp expressions/*.cpp chains/membership.cpp)
if(NOT MSVC)
    # Many processors, and most virtual machines, predict a few comparisons far better than a jump through a table.
    target_compile_options(gpss_engine_runtime PRIVATE -fno-jump-tables)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC would update two neighbouring counters by one vector instruction, which is slower when they are read singly.
    target_compile_options(gpss_engine_runtime PRIVATE -fno-tree-slp-vectorize)
    # Qt asks for -fPIC, with which GCC would inline no function that a shared library could replace.
    target_compile_options(gpss_engine_runtime PRIVATE -fno-semantic-interposition)
endif()

gpss_add_layers(ui FOLDERS ${GPSS_UI_FOLDERS} LINK gpss_engine gpss_ui_dependencies)

gpss_find_sources(sources app/cli)
if(sources)
    add_executable(gpss ${sources})
    target_link_libraries(gpss PRIVATE gpss_engine gpss_resources CLI11::CLI11)
endif()

gpss_find_sources(sources app/workbench)
if(sources AND GPSS_WINDOW)
    add_executable(gpss-workbench WIN32 ${sources})
    target_link_libraries(gpss-workbench PRIVATE gpss_ui gpss_resources)
    # It alone defines QT_NEEDS_QMAIN on Windows, so it cannot share the window's precompiled headers.
    set_target_properties(gpss-workbench PROPERTIES AUTOMOC ON)
    target_compile_options(gpss-workbench PRIVATE ${GPSS_UI_OPTIONS})
endif()
