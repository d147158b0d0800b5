# By itself it runs on softpipe.
add_test_run(property_sprite_reference.llvmpipe "property_sprite_reference;60;1000" GALLIUM_DRIVER=llvmpipe)
add_test_run(property_sprite_reference.gles "property_sprite_reference;300" S2D_TEST_GLES=1 MESA_GLES_VERSION_OVERRIDE=3.0)
