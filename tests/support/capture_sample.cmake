# Runs SAMPLE, which must save $S2D_CAPTURE. The library's errors go to stderr and start with a call's name.
file(REMOVE $ENV{S2D_CAPTURE})
execute_process(COMMAND ${SAMPLE} RESULT_VARIABLE status ERROR_VARIABLE errors)
if(NOT status EQUAL 0 OR errors MATCHES "s2d_" OR NOT EXISTS ${CMAKE_CURRENT_BINARY_DIR}/$ENV{S2D_CAPTURE})
  message(FATAL_ERROR "${SAMPLE} failed, or saved no picture (exit status ${status}):\n${errors}")
endif()
