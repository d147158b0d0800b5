# Only stb's headers are used, and their code is compiled as static functions.
find_path(SIMPLE2D_STB_DIR stb_image_write.h PATH_SUFFIXES stb DOC "The folder with stb_image.h and stb_image_write.h"
  PATHS /usr/include/stb /usr/local/include/stb CMAKE_FIND_ROOT_PATH_BOTH)
set(stb_SOURCE_DIR ${SIMPLE2D_STB_DIR})
if(NOT SIMPLE2D_STB_DIR)
  simple2d_fetch(stb https://github.com/nothings/stb.git 31c1ad37456438565541f4919958214b6e762fb4) # stb_image 2.30
endif()
target_include_directories(simple2d SYSTEM PRIVATE ${stb_SOURCE_DIR})
simple2d_silence_warnings(image/stb.c image/encode.c)
