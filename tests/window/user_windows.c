#include <windows.h>

#undef RGB
#include "window/stage.h"

#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3native.h>

enum { EXTENDED_SCANCODE = 0x100 };

static HWND handle_of(s2d_window *window) {
    return glfwGetWin32Window(s2d_window_glfw_handle(window));
}

static POINT on_screen(s2d_window *window, int x, int y) {
    POINT point = {x, y};
    ClientToScreen(handle_of(window), &point);
    return point;
}

bool user_sit_down(void) {
    return GetDesktopWindow() != NULL;
}

void user_key(s2d_key key, bool down) {
    const int code = glfwGetKeyScancode((int)key);
    keybd_event((BYTE)MapVirtualKeyW((BYTE)code, MAPVK_VSC_TO_VK), (BYTE)code,
                (down ? 0U : KEYEVENTF_KEYUP) | (code & EXTENDED_SCANCODE ? KEYEVENTF_EXTENDEDKEY : 0U), 0);
}

/* Wine takes its layout from the X server. */
bool user_choose_layout(const char *name) {
    (void)name;
    return false;
}

void user_move_to(s2d_window *window, int x, int y) {
    const POINT point = on_screen(window, x, y);
    SetCursorPos(point.x, point.y);
}

void user_move_by(int x, int y) {
    POINT point;
    GetCursorPos(&point);
    SetCursorPos(point.x + x, point.y + y);
}

void user_button(s2d_mouse_button button, bool down) {
    const DWORD left = down ? MOUSEEVENTF_LEFTDOWN : MOUSEEVENTF_LEFTUP;
    const DWORD right = down ? MOUSEEVENTF_RIGHTDOWN : MOUSEEVENTF_RIGHTUP;
    mouse_event(button == S2D_MOUSE_LEFT ? left : right, 0, 0, 0, 0);
}

void user_scroll_up(void) {
    mouse_event(MOUSEEVENTF_WHEEL, 0, 0, WHEEL_DELTA, 0);
}

void user_focus(s2d_window *window) {
    SetForegroundWindow(handle_of(window));
}

void user_place(s2d_window *window, int x, int y) {
    SetWindowPos(handle_of(window), NULL, x, y, 0, 0, SWP_NOSIZE | SWP_NOZORDER);
}

void user_resize(s2d_window *window, int width, int height) {
    RECT frame = {0, 0, width, height};
    AdjustWindowRect(&frame, (DWORD)GetWindowLongW(handle_of(window), GWL_STYLE), FALSE);
    SetWindowPos(handle_of(window), NULL, 0, 0, frame.right - frame.left, frame.bottom - frame.top,
                 SWP_NOMOVE | SWP_NOZORDER);
}

void user_close(s2d_window *window) {
    PostMessageW(handle_of(window), WM_CLOSE, 0, 0);
}

s2d_color user_look_at(s2d_window *window, int x, int y) {
    const POINT point = on_screen(window, x, y);
    HDC screen = GetDC(NULL);
    const COLORREF pixel = GetPixel(screen, point.x, point.y);
    ReleaseDC(NULL, screen);
    return RGB(GetRValue(pixel), GetGValue(pixel), GetBValue(pixel));
}
