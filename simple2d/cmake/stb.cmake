# Only stb's headers are used, and their code is compiled as static functions.
find_path(SIMPLE2D_STB_DIR stb_image_write.h PATH_SUFFIXES stb DOC "The folder with stb_image.h and stb_image_write.h"
  PATHS /usr/include/stb /usr/local/include/stb CMAKE_FIND_ROOT_PATH_BOTH)
set(stb_SOURCE_DIR ${SIMPLE2D_STB_DIR})
if(NOT SIMPLE2D_STB_DIR)
  simple2d_fetch(stb https://github.com/nothings/stb.git 31c1ad37456438565541f4919958214b6e762fb4) # stb_image 2.30
endif()
target_include_directories(simple2d SYSTEM PRIVATE ${stb_SOURCE_DIR})
simple2d_silence_warnings(image/stb.c image/png/stb.c)

# With zlib, PNGs are saved sooner and smaller. It is never fetched.
if(SIMPLE2D_ZLIB)
  simple2d_add_dependency(zlib TARGETS ZLIB::ZLIB PACKAGE ZLIB PKG_CONFIG zlib DEBIAN zlib1g-dev)
endif()
if(SIMPLE2D_ZLIB AND zlib_FOUND)
  target_sources(simple2d PRIVATE image/png/zlib.c image/png/filter.c)
else()
  target_sources(simple2d PRIVATE image/png/stb.c)
endif()
