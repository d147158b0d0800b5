add_test(NAME layers COMMAND ${PROJECT_SOURCE_DIR}/tests/support/check_layers.sh ${PROJECT_BINARY_DIR})
add_test(NAME abi COMMAND ${PROJECT_SOURCE_DIR}/tests/package/check_abi.sh)
