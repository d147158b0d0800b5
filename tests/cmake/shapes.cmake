pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
target_link_libraries(property_shapes_cairo PRIVATE PkgConfig::cairo)
# Without this extension llvmpipe is treated as a GPU is, and draws triangles, pies and the like as one quad.
add_test_run(property_shapes_cairo.figures property_shapes_cairo MESA_EXTENSION_OVERRIDE=-GL_ARB_gpu_shader5)
add_test_run(unit_shapes_misuse.figures unit_shapes_misuse MESA_EXTENSION_OVERRIDE=-GL_ARB_gpu_shader5)
