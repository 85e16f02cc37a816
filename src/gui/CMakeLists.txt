file(GLOB gui_sources CONFIGURE_DEPENDS */*.cpp */*.hpp)
add_library(cratona_gui STATIC ${gui_sources} ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
cratona_configure(cratona_gui)
set_target_properties(cratona_gui PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(cratona_gui PUBLIC cratona::core Qt6::OpenGL Qt6::Widgets
    PRIVATE Threads::Threads)
target_precompile_headers(cratona_gui PRIVATE <QtWidgets> <filesystem> <fmt/format.h>)

add_executable(cratona main.cpp)
cratona_configure(cratona)
target_link_libraries(cratona PRIVATE cratona_gui)
