# The GL loader, generated at build time with one function table for each context. A host's glad cannot stand in for it,
# so its few global names are changed to keep out of the way of one.

# glad and what it imports are plain Python, so they run from where they are unpacked, with no pip.
function(_simple2d_fetch_glad)
  simple2d_fetch(glad https://github.com/Dav1dde/glad.git 658f48e72aee3c6582e80b05ac0f8787a64fe6bb) # 2.0.6
  set(folders ${glad_SOURCE_DIR})
  execute_process(COMMAND ${Python3_EXECUTABLE} -c "import jinja2" RESULT_VARIABLE lacks_jinja ERROR_QUIET)
  if(lacks_jinja)
    set(pypi https://files.pythonhosted.org/packages)
    simple2d_fetch_archive(jinja2
      ${pypi}/df/bf/f7da0350254c0ed7c72f3e33cef02e048281fec7ecec5f032d4aac52226b/jinja2-3.1.6.tar.gz
      0137fb05990d35f1275a587e9aee6d56da821fc83491a0fb838183be43f66d6d)
    simple2d_fetch_archive(markupsafe
      ${pypi}/6d/7c/59a3248f411813f8ccba92a55feaac4bf360d29e2ff05ee7d8e1ef2d7dbf/MarkupSafe-2.1.3.tar.gz
      af598ed32d6ae86f1b747b82783958b1a4ab8f617b06fe68795c7f026abbdcad)
    list(APPEND folders ${jinja2_SOURCE_DIR}/src ${markupsafe_SOURCE_DIR}/src)
  endif()
  cmake_path(CONVERT "${folders}" TO_NATIVE_PATH_LIST python_path)
  string(REPLACE ";" "$<SEMICOLON>" python_path "${python_path}")
  set(glad_command ${CMAKE_COMMAND} -E env "PYTHONPATH=${python_path}" ${Python3_EXECUTABLE} -B -m glad PARENT_SCOPE)
endfunction()

find_program(SIMPLE2D_GLAD glad DOC "The glad 2 generator")
if(SIMPLE2D_GLAD)
  execute_process(COMMAND ${SIMPLE2D_GLAD} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
endif()
if(glad_help MATCHES "--merge") # glad 1 has the same name and not this option
  set(glad_command ${SIMPLE2D_GLAD})
else()
  find_package(Python3 3.8 COMPONENTS Interpreter QUIET)
  if(NOT Python3_Interpreter_FOUND)
    message(FATAL_ERROR "Install Python 3.8 or later, then run CMake again: simple2d generates its GL loader with it. "
      "On Debian: `apt install python3-glad`. On macOS: `xcode-select --install`. On Windows: from python.org.")
  endif()
  set(glad_command ${Python3_EXECUTABLE} -m glad)
  execute_process(COMMAND ${glad_command} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
  if(NOT glad_help MATCHES "--merge")
    _simple2d_fetch_glad()
  endif()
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
