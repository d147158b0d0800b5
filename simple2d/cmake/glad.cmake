# The GL loader, generated at build time with one function table for each context. A host's glad cannot stand in for it,
# so its few global names are changed to keep out of the way of one.
find_program(SIMPLE2D_GLAD glad DOC "The glad 2 generator")
if(SIMPLE2D_GLAD)
  execute_process(COMMAND ${SIMPLE2D_GLAD} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
endif()
if(glad_help MATCHES "--merge") # glad 1 has the same name and not this option
  set(glad_command ${SIMPLE2D_GLAD})
else()
  find_package(Python3 COMPONENTS Interpreter QUIET)
  execute_process(COMMAND "${Python3_EXECUTABLE}" -c "import jinja2" RESULT_VARIABLE lacks_jinja ERROR_QUIET)
  if(lacks_jinja)
    message(FATAL_ERROR "simple2d generates its GL loader with glad 2. Run `pip install glad2`, or on Debian "
      "`apt install python3-glad`.")
  endif()
  simple2d_fetch(glad https://github.com/Dav1dde/glad.git 658f48e72aee3c6582e80b05ac0f8787a64fe6bb) # 2.0.6
  set(glad_command ${CMAKE_COMMAND} -E chdir ${glad_SOURCE_DIR} ${Python3_EXECUTABLE} -m glad)
endif()

set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h VERBATIM
  COMMAND ${glad_command} --reproducible --quiet --merge --api gl:core=3.3,gles2=3.0
    --extensions GL_ARB_buffer_storage,GL_EXT_buffer_storage,GL_KHR_debug --out-path ${glad_dir} c --mx)
target_sources(simple2d PRIVATE ${glad_dir}/src/gl.c)
simple2d_silence_warnings(${glad_dir}/src/gl.c)
target_include_directories(simple2d SYSTEM PRIVATE ${glad_dir}/include)
foreach(symbol GLContext GLContextUserPtr GLES2Context GLES2ContextUserPtr)
  target_compile_definitions(simple2d PRIVATE gladLoad${symbol}=s2di_gladLoad${symbol})
endforeach()
