# Embeds resources/NAME/** as :/NAME/**, the user manual as :/manual/**, and the catalogues as
# :/translations/gpss_LANGUAGE.qm.
set(generated ${PROJECT_BINARY_DIR}/generated)
set(entries "")
set(embedded "")

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources resources/*)
foreach(file IN LISTS files)
    # KSyntaxHighlighting looks for definitions under this path.
    string(REGEX REPLACE "^syntax/" "org.kde.syntax-highlighting/syntax-addons/" alias ${file})
    file(RELATIVE_PATH path ${generated} ${PROJECT_SOURCE_DIR}/resources/${file})
    string(APPEND entries "<file alias=\"${alias}\">${path}</file>\n")
    list(APPEND embedded ${PROJECT_SOURCE_DIR}/resources/${file})
endforeach()

file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/docs docs/*.md docs/images/*)
foreach(file IN LISTS pages)
    file(RELATIVE_PATH path ${generated} ${PROJECT_SOURCE_DIR}/docs/${file})
    string(APPEND entries "<file alias=\"manual/${file}\">${path}</file>\n")
    list(APPEND embedded ${PROJECT_SOURCE_DIR}/docs/${file})
endforeach()

foreach(language ru uk)
    set(catalogue ${PROJECT_SOURCE_DIR}/translations/gpss_${language}.ts)
    set(compiled ${generated}/gpss_${language}.qm)
    add_custom_command(OUTPUT ${compiled}
        COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled}
        DEPENDS ${catalogue} VERBATIM)
    string(APPEND entries "<file alias=\"translations/gpss_${language}.qm\">gpss_${language}.qm</file>\n")
    list(APPEND embedded ${compiled})
endforeach()

# A program for Windows is one file, which carries a monospaced font and Qt's own catalogues.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    foreach(name DejaVuSansMono.ttf DejaVuSansMono-Bold.ttf)
        string(APPEND entries "<file alias=\"fonts/${name}\">/usr/share/fonts/truetype/dejavu/${name}</file>\n")
    endforeach()
    foreach(name qtbase_ru.qm qtbase_uk.qm)
        string(APPEND entries "<file alias=\"translations/${name}\">${QT_HOST_PATH}/share/qt6/translations/${name}</file>\n")
    endforeach()
endif()

file(CONFIGURE OUTPUT ${generated}/resources.qrc CONTENT "<RCC><qresource>\n@entries@</qresource></RCC>\n" @ONLY)
# Not every Qt can unpack zstd.
add_custom_command(OUTPUT ${generated}/resources.cpp
    COMMAND Qt6::rcc --no-zstd --name gpss --output ${generated}/resources.cpp ${generated}/resources.qrc
    DEPENDS ${generated}/resources.qrc ${embedded} VERBATIM)

# An object library, because a linker would drop a static one that nothing calls.
add_library(gpss_resources OBJECT ${generated}/resources.cpp)
target_link_libraries(gpss_resources PRIVATE Qt6::Core)
