# Sprite sheet files. If their JSON part is off, a call that meets JSON reports how to turn it on.
file(GLOB sheet_sources CONFIGURE_DEPENDS kit/sheet_files/*.c)
target_sources(simple2d PRIVATE ${sheet_sources})

simple2d_begin_part(JSON)
if(SIMPLE2D_JSON)
  simple2d_add_dependency(jansson TARGETS jansson::jansson jansson PACKAGE jansson PKG_CONFIG jansson
    DEBIAN libjansson-dev
    GIT https://github.com/akheron/jansson.git COMMIT 684e18c927e89615c2d501737e90018f4930d6c5 # 2.14
    OPTIONS JANSSON_BUILD_DOCS=OFF JANSSON_EXAMPLES=OFF JANSSON_WITHOUT_TESTS=ON)
endif()

if(SIMPLE2D_JSON AND jansson_FOUND)
  file(GLOB json_sources CONFIGURE_DEPENDS kit/sheet_files/json/*.c)
  list(FILTER json_sources EXCLUDE REGEX "/off\\.c$")
  target_sources(simple2d PRIVATE ${json_sources})
  if(TARGET jansson) # built from source, its target does not say where its headers are
    target_include_directories(simple2d SYSTEM PRIVATE $<TARGET_PROPERTY:jansson,INCLUDE_DIRECTORIES>)
  endif()
else()
  target_sources(simple2d PRIVATE kit/sheet_files/json/off.c)
  message(STATUS "simple2d: JSON sheets are off. They need Jansson (on Debian, libjansson-dev).")
endif()
