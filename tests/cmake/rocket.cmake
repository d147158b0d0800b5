# The game in samples/rocket: its rules alone, and the whole of it under real key presses.
add_executable(rocket_rules rocket/rules.c ${PROJECT_SOURCE_DIR}/samples/rocket/game.c)
target_include_directories(rocket_rules PRIVATE ${PROJECT_SOURCE_DIR}/samples/rocket)
target_link_libraries(rocket_rules PRIVATE test_support)
simple2d_set_warnings(rocket_rules)
add_test_run(rocket_rules rocket_rules)

get_target_property(window simple2d S2DI_WINDOW)
if(TARGET sample_rocket AND window STREQUAL glfw AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test_run(rocket_play "xvfb-run;-a;${CMAKE_CURRENT_SOURCE_DIR}/rocket/play.sh;$<TARGET_FILE:sample_rocket>")
endif()
