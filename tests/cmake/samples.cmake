# Each sample runs a few frames, reports no error, and saves a picture. A host_ sample opens a window of its own.
get_property(samples GLOBAL PROPERTY S2DI_SAMPLES)
foreach(name IN LISTS samples)
  set(command ${CMAKE_COMMAND} -DSAMPLE=$<TARGET_FILE:sample_${name}>
    -P ${CMAKE_CURRENT_SOURCE_DIR}/support/capture_sample.cmake)
  set(environment S2D_CAPTURE=picture.png S2D_CAPTURE_FRAMES=3)
  if(name MATCHES "^host_")
    list(PREPEND command ${CMAKE_CURRENT_SOURCE_DIR}/support/with_display.sh)
    list(APPEND environment ASAN_OPTIONS=detect_leaks=0) # glfwTerminate unloads the driver, and strands its globals
  endif()
  add_test_run(sample_${name} "${command}" ${environment})
endforeach()
