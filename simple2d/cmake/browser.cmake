# The browser back end, and the link options that a program needs for it.
file(GLOB browser_sources CONFIGURE_DEPENDS platform/browser/*.c)
target_sources(simple2d PRIVATE ${browser_sources})
set_target_properties(simple2d PROPERTIES S2DI_WINDOW browser S2DI_HEADLESS browser POSITION_INDEPENDENT_CODE OFF)
# A page is downloaded, so size counts. What has to be fast is inlined by force anyway.
target_compile_options(simple2d PRIVATE -msimd128 $<$<CONFIG:Release,RelWithDebInfo>:-Os>)

set(calls ${CMAKE_CURRENT_BINARY_DIR}/webgl/webgl_calls.inc)
file(GLOB gl_sources CONFIGURE_DEPENDS gl/*.[ch])
find_file(SIMPLE2D_GLES3_HEADER GLES3/gl3.h PATHS ${EMSCRIPTEN_ROOT_PATH}/system/include NO_DEFAULT_PATH
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_custom_command(OUTPUT ${calls} DEPENDS ${gl_sources} cmake/list_webgl_calls.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/gl -DHEADER=${SIMPLE2D_GLES3_HEADER} -DOUTPUT=${calls}
    -P ${CMAKE_CURRENT_LIST_DIR}/list_webgl_calls.cmake)
target_sources(simple2d PRIVATE ${calls})
set_source_files_properties(platform/browser/webgl_calls.c PROPERTIES
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/webgl)

# glad reads the version with sscanf, which is large, and WebGL2 is always ES 3.0.
set_property(SOURCE ${glad_dir}/src/gl.c APPEND PROPERTY COMPILE_OPTIONS -DGLAD_IMPL_UTIL_C_
  "-DGLAD_IMPL_UTIL_SSCANF(text,format,major,minor)=(*major=3,*minor=0)")

# Asyncify lets a program keep its own loop. It slows each function that it has to be able to unwind, which is any that
# reaches a call through a pointer; leaving out the library's inner functions cuts those chains.
set(web_options -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536
  -sASYNCIFY_REMOVE=s2di_*)
if(EMSCRIPTEN_VERSION VERSION_LESS 3.1.40)
  list(APPEND web_options -sASYNCIFY_IMPORTS=simple2d_await_frame,simple2d_sleep)
endif()
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 3.1.27) # which cut the default to 64 KiB
  list(APPEND web_options -sSTACK_SIZE=5MB)
endif()
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 3.1.50)
  list(APPEND web_options -sGL_ENABLE_GET_PROC_ADDRESS)
endif()
target_link_options(simple2d INTERFACE ${web_options})

set(script_dir ${CMAKE_INSTALL_DATADIR}/simple2d)
file(GLOB scripts base/parse/*.js platform/browser/*.js)
foreach(path IN LISTS scripts)
  get_filename_component(script ${path} NAME)
  target_link_options(simple2d INTERFACE
    "SHELL:--js-library \"$<BUILD_INTERFACE:${path}>$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${script_dir}/${script}>\"")
  set_property(TARGET simple2d APPEND PROPERTY INTERFACE_LINK_DEPENDS $<BUILD_INTERFACE:${path}>)
  if(SIMPLE2D_INSTALL)
    install(FILES ${path} DESTINATION ${script_dir})
  endif()
endforeach()
