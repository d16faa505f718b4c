find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets Charts Svg PrintSupport LinguistTools)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_path(GPSS_BOOST_INCLUDE_DIR boost/math/distributions.hpp REQUIRED)
find_path(GPSS_EIGEN_INCLUDE_DIR eigen3/Eigen/QR REQUIRED)
find_path(GPSS_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED) # libc++ has no from_chars for a double.
find_path(GPSS_MINIZIP_INCLUDE_DIR minizip/zip.h REQUIRED)
find_library(GPSS_MINIZIP_LIBRARY minizip REQUIRED)
find_library(GPSS_ZLIB_LIBRARY NAMES z zlib REQUIRED)
find_path(GPSS_CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(GPSS_CSV_LIBRARY csv REQUIRED)
find_package(KF6SyntaxHighlighting QUIET)

set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
if(Qt6_VERSION VERSION_LESS 6.5)
    # Its moc cannot parse libstdc++'s <concepts>, so that header's guard is set.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
endif()

add_library(gpss_engine_dependencies INTERFACE)
target_include_directories(gpss_engine_dependencies INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
foreach(library BOOST CSV EIGEN FAST_FLOAT MINIZIP)
    target_include_directories(gpss_engine_dependencies SYSTEM INTERFACE $<BUILD_INTERFACE:${GPSS_${library}_INCLUDE_DIR}>)
endforeach()
target_compile_definitions(gpss_engine_dependencies INTERFACE GPSS_VERSION="${PROJECT_VERSION}")
target_link_libraries(gpss_engine_dependencies INTERFACE Qt6::Core Qt6::Concurrent Threads::Threads
    ${GPSS_MINIZIP_LIBRARY} ${GPSS_ZLIB_LIBRARY} ${GPSS_CSV_LIBRARY})
# Clang mangles a template of fmt 9 otherwise than GCC, which built the system's library.
target_link_libraries(gpss_engine_dependencies INTERFACE
    $<IF:$<CXX_COMPILER_ID:Clang>,fmt::fmt-header-only,fmt::fmt>)

add_library(gpss_ui_dependencies INTERFACE)
target_link_libraries(gpss_ui_dependencies INTERFACE
    gpss_engine_dependencies Qt6::Widgets Qt6::Charts Qt6::Svg Qt6::PrintSupport)
if(KF6SyntaxHighlighting_FOUND)
    target_link_libraries(gpss_ui_dependencies INTERFACE KF6::SyntaxHighlighting)
    target_compile_definitions(gpss_ui_dependencies INTERFACE GPSS_HAVE_KSYNTAXHIGHLIGHTING=1)
else()
    message(STATUS "No KSyntaxHighlighting for Qt 6: the editor will be coloured from the engine's tokens")
endif()
