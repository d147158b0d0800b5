# A user's project. It gets simple2d from a git URL, from a folder, or else from an installed package.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(SIMPLE2D_URL)
  include(FetchContent)
  FetchContent_Declare(simple2d GIT_REPOSITORY ${SIMPLE2D_URL} GIT_TAG main)
  FetchContent_MakeAvailable(simple2d)
elseif(SIMPLE2D_FOLDER)
  add_subdirectory(${SIMPLE2D_FOLDER} simple2d)
else()
  find_package(simple2d 0.1 REQUIRED)
endif()

add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE simple2d::simple2d)
