# The pixel tests and the reference models once more on Zink, over software Vulkan. Like a GPU, and unlike Mesa's other
# software drivers, it reads a draw's buffers and textures some time after the call.
file(GLOB software_vulkan /usr/share/vulkan/icd.d/lvp_icd*.json)
if(CMAKE_CROSSCOMPILING OR NOT software_vulkan)
  message(STATUS "simple2d: the tests on Zink are left out. They need Mesa's Vulkan drivers.")
  return()
endif()
get_property(tests DIRECTORY PROPERTY TESTS)
list(FILTER tests INCLUDE REGEX "^(pixel_[a-z0-9_]+|property_[a-z0-9_]*reference)$")
list(REMOVE_ITEM tests pixel_scenes) # which runs on the no-op driver
foreach(name IN LISTS tests)
  add_test_run(${name}.zink ${name} GALLIUM_DRIVER=zink LIBGL_ALWAYS_SOFTWARE=1 S2D_TEST_RENDERER=zink)
  set_tests_properties(${name}.zink PROPERTIES TIMEOUT 900) # with no shader cache yet, it compiles for a long time
endforeach()
