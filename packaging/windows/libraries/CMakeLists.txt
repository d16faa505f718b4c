# Builds the libraries whose own build files do not cross-compile with CMake. SOURCES holds their unpacked sources.
cmake_minimum_required(VERSION 3.25)
project(WindowsLibraries C CXX ASM)

set(icu ${SOURCES}/icu/source)
file(GLOB icu_common ${icu}/common/*.cpp)
file(GLOB icu_i18n ${icu}/i18n/*.cpp)
file(CONFIGURE OUTPUT icu_data.S CONTENT
    ".section .rdata\n.balign 16\n.globl icudt72_dat\nicudt72_dat: .incbin \"${SOURCES}/icu/icudt72l.dat\"\n")
add_library(icuuc STATIC ${icu_common})
add_library(icuin STATIC ${icu_i18n})
add_library(icudt STATIC ${PROJECT_BINARY_DIR}/icu_data.S)
target_include_directories(icuuc PUBLIC ${icu}/common)
target_include_directories(icuin PRIVATE ${icu}/common ${icu}/i18n)
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION)
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION)
install(DIRECTORY ${icu}/common/unicode ${icu}/i18n/unicode TYPE INCLUDE)

set(zlib ${SOURCES}/zlib)
set(minizip ${zlib}/contrib/minizip)
file(GLOB zlib_sources ${zlib}/*.c)
file(GLOB minizip_headers ${minizip}/*.h)
add_library(z STATIC ${zlib_sources})
add_library(minizip STATIC ${minizip}/ioapi.c ${minizip}/unzip.c ${minizip}/zip.c)
target_include_directories(minizip PRIVATE ${zlib})
install(FILES ${zlib}/zlib.h ${zlib}/zconf.h TYPE INCLUDE)
install(FILES ${minizip_headers} DESTINATION include/minizip)

add_library(csv STATIC ${SOURCES}/libcsv/libcsv.c)
install(FILES ${SOURCES}/libcsv/csv.h TYPE INCLUDE)

install(TARGETS icuuc icuin icudt z minizip csv)
