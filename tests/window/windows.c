/* What only Windows has. */
#include <stdlib.h>
#include <string.h>

#include <windows.h>

#include <shlobj.h>

#undef RGB
#include "window/stage.h"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>

static HWND handle_of(s2d_window *window) {
    return glfwGetWin32Window(s2d_window_glfw_handle(window));
}

static void fullscreen_gets_out_of_the_way(void **state) {
    s2d_window *window = *state, *other = open_window(false);
    s2d_window_set_fullscreen(window, true);
    user_focus(window);
    RUN_UNTIL(window, has_size(window, SCREEN_WIDTH, SCREEN_HEIGHT) && s2d_window_is_focused(window));
    user_focus(other);
    RUN_UNTIL(window, has_size(window, 0, 0) && s2d_window_is_fullscreen(window));
    assert_true(IsIconic(handle_of(window)));
    s2d_window_destroy(other);
}

static void files_can_be_dropped(void **state) {
    s2d_window *window = *state;
    const wchar_t paths[] = L"C:\\café 画.png\0C:\\two\0";
    DROPFILES *drop = GlobalAlloc(GMEM_FIXED, sizeof *drop + sizeof paths);
    *drop = (DROPFILES){.pFiles = sizeof *drop, .pt = {30, 40}, .fWide = TRUE};
    memcpy(drop + 1, paths, sizeof paths);
    PostMessageW(handle_of(window), WM_DROPFILES, (WPARAM)drop, 0);
    RUN_UNTIL(window, s2d_dropped_file(window, 0));
    assert_string_equal(s2d_dropped_file(window, 0), "C:\\café 画.png");
    assert_string_equal(s2d_dropped_file(window, 1), "C:\\two");
    assert_true(mouse_is_at(window, 30, 40));
}

static void a_capture_s_path_can_be_in_any_script(void **state) {
    (void)state;
    DeleteFileW(L"café 画.png");
    _wputenv(L"S2D_CAPTURE=café 画.png");
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.width = 8, .height = 8});
    _wputenv(L"S2D_CAPTURE=");
    run_frame(window);
    s2d_window_destroy(window);
    assert_int_not_equal(GetFileAttributesW(L"café 画.png"), INVALID_FILE_ATTRIBUTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(fullscreen_gets_out_of_the_way),
        WITH_WINDOW(files_can_be_dropped),
        WITH_WINDOW(a_capture_s_path_can_be_in_any_script),
    };
    return user_sit_down() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
