add_test_run(shaders ${CMAKE_CURRENT_SOURCE_DIR}/support/validate_shaders.sh)
