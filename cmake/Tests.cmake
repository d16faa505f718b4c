# One program for each folder of tests, and one for each file of tests/bench.
find_package(Qt6 REQUIRED COMPONENTS Test)
find_path(GPSS_RAPIDCHECK_INCLUDE_DIR rapidcheck.h REQUIRED)
find_library(GPSS_RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

# Qt would define the checkout's path in every test, and no other checkout could reuse the objects.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(gpss_test_dependencies INTERFACE)
target_include_directories(gpss_test_dependencies SYSTEM INTERFACE ${GPSS_RAPIDCHECK_INCLUDE_DIR})
# Unoptimised code has more sections than an ordinary object file for Windows can hold.
target_compile_options(gpss_test_dependencies INTERFACE ${GPSS_UNOPTIMISED} $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
target_link_libraries(gpss_test_dependencies INTERFACE
    gpss_engine_dependencies Qt6::Test ${GPSS_RAPIDCHECK_LIBRARY})

set(test_headers <QDir> <QFile> <QSignalSpy> <QTemporaryDir> <QTest>)
gpss_add_precompiled_headers(gpss_engine_test_headers HEADERS ${test_headers} LINK gpss_test_dependencies)
gpss_add_precompiled_headers(gpss_ui_test_headers
    HEADERS ${GPSS_UI_HEADERS} ${test_headers} LINK gpss_test_dependencies gpss_ui_dependencies)

add_library(gpss_test_support STATIC tests/support/office_files.cpp tests/support/paths.cpp tests/support/program.cpp
    tests/support/suite.cpp)
target_link_libraries(gpss_test_support PUBLIC gpss_test_dependencies)
gpss_reuse_precompiled_headers(gpss_test_support gpss_engine_test_headers)
set(GPSS_PATH_DEFINITIONS
    GPSS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GPSS_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set_source_files_properties(tests/support/paths.cpp PROPERTIES COMPILE_DEFINITIONS "${GPSS_PATH_DEFINITIONS}")

foreach(part engine ui)
    add_library(gpss_${part}_test_main OBJECT tests/support/main.cpp)
    target_link_libraries(gpss_${part}_test_main PUBLIC gpss_test_support gpss_${part}_dependencies)
    gpss_reuse_precompiled_headers(gpss_${part}_test_main gpss_${part}_test_headers)
endforeach()

function(gpss_add_suite folder part library)
    gpss_find_sources(sources tests/${folder})
    if(NOT sources MATCHES "\\.cpp(;|$)")
        return()
    endif()
    string(REPLACE "/" "_" target test_${folder})
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE gpss_${part}_test_main ${library} gpss_resources)
    gpss_reuse_precompiled_headers(${target} gpss_${part}_test_headers)
    add_test(NAME ${target} COMMAND ${target})
    set_tests_properties(${target} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen LABELS ${part} TIMEOUT 900)
endfunction()

foreach(folder IN LISTS GPSS_ENGINE_FOLDERS)
    gpss_add_suite(engine/${folder} engine gpss_engine_${folder})
endforeach()
foreach(folder IN LISTS GPSS_UI_FOLDERS)
    gpss_add_suite(ui/${folder} ui gpss_ui_${folder})
endforeach()
gpss_add_suite(models engine gpss_engine)
gpss_add_suite(cli engine gpss_engine)
if(TARGET test_cli AND TARGET gpss)
    add_dependencies(test_cli gpss)
endif()

if(TARGET test_ui_shell AND TARGET gpss-workbench)
    add_dependencies(test_ui_shell gpss-workbench)
endif()

# CTest starts the costliest suites first, so that no core idles at the end.
foreach(suite test_engine_debug test_ui_teaching test_ui_shell test_models test_cli)
    if(TARGET ${suite})
        set_tests_properties(${suite} PROPERTIES COST 100)
    endif()
endforeach()

# A sanitizer would find nothing in these two, and they run this machine's tools.
if(NOT GPSS_SANITIZERS AND NOT CMAKE_CROSSCOMPILING)
    gpss_add_suite(translations engine gpss_engine_dependencies)
    set_property(TEST test_translations APPEND PROPERTY ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)
    add_test(NAME test_installed_engine COMMAND ${CMAKE_COMMAND}
        -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG>
        "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DPREFIXES=${CMAKE_PREFIX_PATH}"
        "-DLINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS}" -P ${PROJECT_SOURCE_DIR}/tests/installed_engine.cmake)
endif()

# Without libFuzzer, a fuzzer is a test that replays the inputs kept in tests/fuzz/cases.
add_custom_target(fuzzers)
add_library(gpss_fuzz_replay OBJECT EXCLUDE_FROM_ALL tests/fuzz/replay.cpp)
target_link_libraries(gpss_fuzz_replay PRIVATE gpss_test_dependencies)
function(gpss_add_fuzzer name library)
    add_executable(fuzz_${name} tests/fuzz/${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE ${library})
    target_compile_options(fuzz_${name} PRIVATE ${GPSS_UNOPTIMISED})
    add_dependencies(fuzzers fuzz_${name})
    if(GPSS_LIBFUZZER)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_link_libraries(fuzz_${name} PRIVATE gpss_fuzz_replay)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${PROJECT_SOURCE_DIR}/tests/fuzz/cases/${name})
        set_tests_properties(fuzz_${name} PROPERTIES TIMEOUT 300)
    endif()
endfunction()
gpss_add_fuzzer(reader gpss_engine_source)
gpss_add_fuzzer(report gpss_engine_report)
gpss_add_fuzzer(parser gpss_engine_analysis)
gpss_add_fuzzer(run gpss_engine_driver)
gpss_add_fuzzer(points gpss_engine_experiment)
gpss_add_fuzzer(data gpss_engine_driver)

# A benchmark named ui_*.cpp may use the window; the others use the engine alone.
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS tests/bench/*.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(bench_${name} PRIVATE gpss_engine gpss_resources)
    target_compile_definitions(bench_${name} PRIVATE ${GPSS_PATH_DEFINITIONS})
    if(name MATCHES "^ui_")
        target_link_libraries(bench_${name} PRIVATE gpss_ui)
    endif()
    add_dependencies(benchmarks bench_${name})
endforeach()

# The same models written by hand in C++, which the benchmarks run for comparison.
# Either standard may give the faster program. It gets none of the options with which our own programs are tuned.
foreach(standard 17 20)
    add_executable(baseline${standard} EXCLUDE_FROM_ALL tests/bench/baseline/baseline.cpp)
    set_target_properties(baseline${standard} PROPERTIES
        CXX_STANDARD ${standard} COMPILE_OPTIONS "" LINK_OPTIONS "" INTERPROCEDURAL_OPTIMIZATION OFF)
    add_dependencies(benchmarks baseline${standard})
endforeach()
