set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GPSS_WARNINGS_AS_ERRORS})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(MSVC)
    add_compile_options(/W3 /utf-8 /fp:precise)
else()
    # A fused multiply-add would round differently from GPSS World.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
    set(GPSS_UNOPTIMISED -O0)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an overlap in `"text" + std::string` that cannot happen (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 18 AND NOT MSVC)
    # It reports what libstdc++ 12 uses inside std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

# The main thread gets as much stack as a WorkerPool's threads. Windows' usual 1 or 2 MB end before the limit on recursion.
if(MSVC)
    add_link_options(/STACK:16777216)
elseif(MINGW)
    add_link_options(-Wl,--stack,16777216)
endif()

if(GPSS_SANITIZERS)
    add_compile_options(-fsanitize=${GPSS_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${GPSS_SANITIZERS})
endif()
if(GPSS_LIBFUZZER)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Paths are hashed relative to the checkout, so that all checkouts share one cache.
find_program(GPSS_CCACHE ccache)
if(GPSS_CCACHE AND CMAKE_HOST_UNIX AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros ${GPSS_CCACHE})
endif()

# Makes a target that only holds precompiled headers for others to reuse.
function(gpss_add_precompiled_headers target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "HEADERS;LINK;OPTIONS")
    if(GPSS_PRECOMPILE_HEADERS)
        add_library(${target} OBJECT EXCLUDE_FROM_ALL ${GPSS_EMPTY_SOURCE})
        target_link_libraries(${target} PRIVATE ${ARG_LINK})
        target_compile_options(${target} PRIVATE ${ARG_OPTIONS})
        target_precompile_headers(${target} PRIVATE
            <algorithm> <functional> <map> <memory> <optional> <span> <string> <unordered_map> <variant>
            <vector> ${ARG_HEADERS})
    endif()
endfunction()

function(gpss_reuse_precompiled_headers target holder)
    if(GPSS_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${holder})
    endif()
endfunction()

set(GPSS_EMPTY_SOURCE ${PROJECT_BINARY_DIR}/generated/empty.cpp)
file(CONFIGURE OUTPUT ${GPSS_EMPTY_SOURCE} CONTENT "// CMake wants a source file in every library.\n")
