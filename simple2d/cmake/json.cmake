# Sprite sheet files. If this part is off, its two calls report how to turn it on.
simple2d_begin_part(JSON)
if(SIMPLE2D_JSON)
  simple2d_add_dependency(jansson TARGETS jansson::jansson jansson PACKAGE jansson PKG_CONFIG jansson
    DEBIAN libjansson-dev
    GIT https://github.com/akheron/jansson.git COMMIT 684e18c927e89615c2d501737e90018f4930d6c5 # 2.14
    OPTIONS JANSSON_BUILD_DOCS=OFF JANSSON_EXAMPLES=OFF JANSSON_WITHOUT_TESTS=ON)
endif()

if(SIMPLE2D_JSON AND jansson_FOUND)
  target_sources(simple2d PRIVATE kit/json/sheet_load.c kit/json/sheet_read.c)
  if(TARGET jansson) # built from source, its target does not say where its headers are
    target_include_directories(simple2d SYSTEM PRIVATE $<TARGET_PROPERTY:jansson,INCLUDE_DIRECTORIES>)
  endif()
else()
  target_sources(simple2d PRIVATE kit/json/sheet_off.c)
  message(STATUS "simple2d: sheet files are off. They need Jansson (on Debian, libjansson-dev).")
endif()
