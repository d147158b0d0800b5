# XML files. If this part is off, a call that meets one reports how to turn it on.
simple2d_begin_part(XML)
if(SIMPLE2D_XML)
  simple2d_add_dependency(expat TARGETS expat::expat EXPAT::EXPAT expat PACKAGE "expat;CONFIG" PKG_CONFIG expat
    DEBIAN libexpat1-dev
    GIT https://github.com/libexpat/libexpat.git COMMIT 4575e52f83e0d6d7bd24939eab8952bbc7bc358f # 2.7.3
    FOLDER expat
    OPTIONS EXPAT_BUILD_DOCS=OFF EXPAT_BUILD_EXAMPLES=OFF EXPAT_BUILD_TESTS=OFF EXPAT_BUILD_TOOLS=OFF
      EXPAT_SHARED_LIBS=OFF)
endif()

if(SIMPLE2D_XML AND expat_FOUND)
  target_sources(simple2d PRIVATE base/parse/xml/expat.c)
else()
  target_sources(simple2d PRIVATE base/parse/xml/off.c)
  message(STATUS "simple2d: XML files are off. They need Expat (on Debian, libexpat1-dev).")
endif()
