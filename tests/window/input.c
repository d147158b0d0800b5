/* Real input, on any desktop. No frame runs while the user acts, so it all comes within one. */
#include <stdio.h>
#include <string.h>

#include "window/stage.h"

static void a_key_is_pressed_repeats_and_is_released(void **state) {
    s2d_window *window = *state;
    user_key(S2D_KEY_SPACE, true);
    RUN_UNTIL(window, s2d_key_pressed(window, S2D_KEY_SPACE));
    run_frame(window);
    assert_true(s2d_key_down(window, S2D_KEY_SPACE) && !s2d_key_pressed(window, S2D_KEY_SPACE));
#ifdef _WIN32
    user_key(S2D_KEY_SPACE, true); /* there the keyboard repeats, not the system */
#endif
    RUN_UNTIL(window, s2d_key_repeated(window, S2D_KEY_SPACE));
    assert_false(s2d_key_pressed(window, S2D_KEY_SPACE));
    user_key(S2D_KEY_SPACE, false);
    RUN_UNTIL(window, s2d_key_released(window, S2D_KEY_SPACE) && !s2d_key_down(window, S2D_KEY_SPACE));
}

static void text_keeps_its_order_against_backspace(void **state) {
    s2d_window *window = *state;
    tap_with(S2D_KEY_LEFT_SHIFT, S2D_KEY_H);
    const s2d_key keys[] = {S2D_KEY_A, S2D_KEY_B, S2D_KEY_BACKSPACE, S2D_KEY_BACKSPACE, S2D_KEY_I, S2D_KEY_ENTER};
    for (size_t i = 0; i < COUNT(keys); i++)
        tap(keys[i]);
    char text[64] = "";
    for (size_t length = 0; !s2d_key_pressed(window, S2D_KEY_ENTER); text[length] = 0) {
        RUN_UNTIL(window, s2d_get_event(window, 0));
        length -= length > 0 && s2d_key_repeated(window, S2D_KEY_BACKSPACE);
        length += (size_t)snprintf(text + length, sizeof text - length, "%s", s2d_typed_text(window));
    }
    assert_string_equal(text, "Hi");
}

static void no_quick_shortcut_is_lost(void **state) {
    s2d_window *window = *state;
    for (int i = 0; i < 20; i++)
        tap_with(S2D_KEY_LEFT_CONTROL, S2D_KEY_V);
    tap(S2D_KEY_ENTER);
    int by_place = 0, by_letter = 0;
    RUN_UNTIL(window, (by_place += s2d_key_pressed(window, S2D_KEY_V) && s2d_key_down(window, S2D_KEY_LEFT_CONTROL),
                       by_letter += s2d_shortcut_pressed(window, S2D_MOD_CONTROL, 'v'),
                       s2d_key_pressed(window, S2D_KEY_ENTER)));
    assert_int_equal(by_place, 20);
    assert_int_equal(by_letter, 20);
}

static void shortcuts_and_labels_follow_the_layout(void **state) {
    s2d_window *window = *state;
    const struct {
        const char *layout, *label;
        s2d_key key;
        char letter;
    } cases[] = {{"fr", "Z", S2D_KEY_W, 'z'}, {"fr", "W", S2D_KEY_Z, 'w'}, {"fr", "é", S2D_KEY_2, '2'},
                 {"fr", ",", S2D_KEY_M, ','}, {"ru", "я", S2D_KEY_Z, 'z'}, {"il", "'", S2D_KEY_W, 'w'},
                 {"us", "Z", S2D_KEY_Z, 'z'}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        if (!user_choose_layout(cases[i].layout))
            skip();
        tap_with(S2D_KEY_LEFT_CONTROL, cases[i].key);
        RUN_UNTIL(window, s2d_key_pressed(window, cases[i].key));
        assert_string_equal(s2d_key_label(window, cases[i].key), cases[i].label);
        for (const char *letter = "zwm2,'"; *letter; letter++)
            assert_int_equal(s2d_shortcut_pressed(window, S2D_MOD_CONTROL, *letter), *letter == cases[i].letter);
    }
}

static void losing_the_focus_lets_go_of_keys(void **state) {
    s2d_window *window = *state;
    user_key(S2D_KEY_W, true);
    RUN_UNTIL(window, s2d_key_down(window, S2D_KEY_W));
    s2d_window *other = open_window(false);
    user_key(S2D_KEY_W, false);
    RUN_UNTIL(window, !s2d_window_is_focused(window) && !s2d_key_down(window, S2D_KEY_W));
    s2d_window_destroy(other);
}

static void the_mouse_arrives(void **state) {
    s2d_window *window = *state;
    user_move_to(window, 30, 40);
    RUN_UNTIL(window, mouse_is_at(window, 30, 40));
    user_move_to(window, 35, 33);
    user_button(S2D_MOUSE_RIGHT, true);
    RUN_UNTIL(window, s2d_mouse_pressed(window, S2D_MOUSE_RIGHT));
    assert_true(s2d_mouse_delta(window).x == 5 && s2d_mouse_delta(window).y == -7);
    user_button(S2D_MOUSE_RIGHT, false);
    user_scroll_up();
    RUN_UNTIL(window, s2d_mouse_wheel(window).y == 1);
    assert_true(s2d_mouse_released(window, S2D_MOUSE_RIGHT));
}

static void a_locked_mouse_has_no_bounds(void **state) {
    s2d_window *window = *state;
    user_move_to(window, 30, 40);
    RUN_UNTIL(window, mouse_is_at(window, 30, 40));
    s2d_window_set_cursor(window, S2D_CURSOR_LOCKED);
    run_frame(window);
    assert_true(s2d_mouse_delta(window).x == 0 && s2d_mouse_delta(window).y == 0);
    for (int i = 0; i < 5; i++) { /* in all, further than the window is wide */
        user_move_by(60, 0);
        RUN_UNTIL(window, s2d_mouse_delta(window).x == 60);
    }
}

static void each_click_is_where_it_was_made(void **state) {
    s2d_window *window = *state;
    for (int x = 50; x <= 70; x += 10) {
        user_move_to(window, x, 50);
        click(S2D_MOUSE_LEFT);
    }
    user_move_to(window, 150, 90);
    for (int x = 50; x <= 70; x += 10) {
        RUN_UNTIL(window, s2d_mouse_pressed(window, S2D_MOUSE_LEFT));
        assert_true(mouse_is_at(window, (float)x, 50));
    }
    RUN_UNTIL(window, mouse_is_at(window, 150, 90));

    user_move_to(window, WIDTH + 50, HEIGHT + 50); /* and back in at the very same point */
    for (int i = 0; i < 3; i++)
        run_frame(window);
    user_move_to(window, 150, 90);
    click(S2D_MOUSE_LEFT);
    RUN_UNTIL(window, s2d_mouse_pressed(window, S2D_MOUSE_LEFT));
    assert_true(mouse_is_at(window, 150, 90));
}

static void the_clipboard_is_the_desktop_s(void **state) {
    s2d_window *window = *state;
    tap(S2D_KEY_C); /* Wayland lets only a window with recent input set it */
    RUN_UNTIL(window, s2d_key_pressed(window, S2D_KEY_C));
    s2d_set_clipboard(window, "café 画");
    run_frame(window);
    s2d_window *other = open_window(false);
    assert_string_equal(s2d_get_clipboard(other), "café 画");
    s2d_window_destroy(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(a_key_is_pressed_repeats_and_is_released),
        WITH_WINDOW(text_keeps_its_order_against_backspace),
        WITH_WINDOW(no_quick_shortcut_is_lost),
        WITH_WINDOW(shortcuts_and_labels_follow_the_layout),
        WITH_WINDOW(losing_the_focus_lets_go_of_keys),
        WITH_WINDOW(the_mouse_arrives),
        WITH_WINDOW(a_locked_mouse_has_no_bounds),
        WITH_WINDOW(each_click_is_where_it_was_made),
        WITH_WINDOW(the_clipboard_is_the_desktop_s),
    };
    return user_sit_down() ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
