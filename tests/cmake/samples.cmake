# Each sample runs a few frames headless, reports no error, and saves a picture.
get_property(samples GLOBAL PROPERTY S2DI_SAMPLES)
foreach(name IN LISTS samples)
  add_test_run(sample_${name}
    "${CMAKE_COMMAND};-DSAMPLE=$<TARGET_FILE:sample_${name}>;-P;${CMAKE_CURRENT_SOURCE_DIR}/support/capture_sample.cmake"
    S2D_CAPTURE=picture.png S2D_CAPTURE_FRAMES=3)
endforeach()
