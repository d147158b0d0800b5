/* What frames make of events, with the test in the place of a backend. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/keys.h"
#include "platform/window.h"
#include "support/harness.h"
#include "support/random.h"

static int open_window(void **state) {
    setenv("S2D_CAPTURE", "capture.png", 1);
    setenv("S2D_CAPTURE_FRAMES", "100000000", 1);
    *state = s2d_window_create(&(s2d_window_desc){.width = 4, .height = 4});
    return *state == NULL;
}

static int close_window(void **state) {
    expect_no_error(s2d_window_context(*state));
    s2d_window_destroy(*state);
    return 0;
}

static void next_frame(s2d_window *window) {
    assert_true(s2d_window_begin_frame(window));
    s2d_window_end_frame(window);
}

static unsigned modifiers_of(const bool keys[S2DI_KEYS]) {
    unsigned modifiers = 0;
    for (int key = 0; key < S2DI_KEYS; key++)
        modifiers |= keys[key] ? s2di_key_modifier((s2d_key)key) : 0;
    return modifiers;
}

static unsigned polled_modifiers(const s2d_window *window) {
    bool keys[S2DI_KEYS];
    for (int key = 0; key < S2DI_KEYS; key++)
        keys[key] = s2d_key_down(window, (s2d_key)key);
    return modifiers_of(keys);
}

/* A letter, or < Backspace, > Right, ^ Control, $ Shift, ! the left button. */
static void set(s2d_window *window, char name, bool down) {
    const unsigned modifiers = modifiers_of(window->queue.keys);
    const s2d_key others[] = {S2D_KEY_BACKSPACE, S2D_KEY_RIGHT, S2D_KEY_LEFT_CONTROL, S2D_KEY_LEFT_SHIFT};
    const char *names = "<>^$", *other = strchr(names, name);
    if (name == '!')
        s2di_queue_button(window, S2D_MOUSE_LEFT, down, modifiers);
    else
        s2di_queue_key(window, other ? others[other - names] : (s2d_key)(name - 'a' + 'A'), down, modifiers);
    if (name >= 'a' && down && !(modifiers & S2D_MOD_CONTROL))
        s2di_queue_character(window, (uint32_t)name);
}

/* A name taps; after + it goes down or repeats, and after - up. A digit moves to that x, and @ turns the wheel. */
static void play(s2d_window *window, const char *script) {
    for (const char *at = script; *at; at++) {
        if (*at == '+' || *at == '-') {
            set(window, at[1], *at == '+');
            at++;
        } else if (*at >= '0' && *at <= '9') {
            s2di_queue_move(window, VEC2((float)(*at - '0'), 0));
        } else if (*at == '@') {
            s2di_queue_wheel(window, VEC2(0, 1));
        } else {
            set(window, *at, true);
            set(window, *at, false);
        }
    }
}

/* What polling says in each frame until all is quiet, such as "^v/ab/!5". A pointer's action brings its x. */
static const char *frames_of(s2d_window *window, const char *script) {
    static char log[256];
    size_t length = 0;
    play(window, script);
    do {
        next_frame(window);
        const bool control = s2d_key_down(window, S2D_KEY_LEFT_CONTROL), wheel = s2d_mouse_wheel(window).y != 0;
        const bool down = s2d_mouse_pressed(window, S2D_MOUSE_LEFT), up = s2d_mouse_released(window, S2D_MOUSE_LEFT);
        length += (size_t)snprintf(log + length, sizeof log - length, "%s%s%s%s%s%s%s%s%s%.*d/", control ? "^" : "",
                                   s2d_key_down(window, S2D_KEY_LEFT_SHIFT) ? "$" : "",
                                   control && s2d_key_pressed(window, S2D_KEY_V) ? "v" : "", s2d_typed_text(window),
                                   s2d_key_repeated(window, S2D_KEY_BACKSPACE) ? "<" : "",
                                   s2d_key_repeated(window, S2D_KEY_RIGHT) ? ">" : "", down ? "!" : "", up ? "?" : "",
                                   wheel ? "@" : "", 0, down || up || wheel ? (int)s2d_mouse_position(window).x : 0);
    } while (!s2di_queue_is_empty(&window->queue));
    log[length - 1] = 0;
    s2di_queue_release_all(window);
    while (s2d_window_wait(window, 0))
        next_frame(window);
    next_frame(window);
    return log;
}

static void events_that_would_change_each_other_come_apart(void **state) {
    const char *const cases[][2] = {
        {"+^v-^+^v-^", "^v/^v"}, {"+^+v-^-v", "^v"},    {"+^-^v", "^/v"},        {"v+^", "v/^"},
        {"+^vv", "^v/^v"},       {"ab<<c", "ab/</</c"}, {"+a+<", "a/<"},         {"a>b", "a/>/b"},
        {"hello", "hel/lo"},     {"5!7", "!?5"},        {"5!7!", "!?5/!?7"},     {"5!!", "!?5/!?5"},
        {"2+!8-!", "!2//?8"},    {"3!a", "!?3/a"},      {"+$4!-$!", "$!?4/!?4"}, {"3@6@", "@3/@6"},
        {"1@+^", "@1/^"},        {"+^1@-^@", "^@1/@1"}, {"2@!", "@2/!?2"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(frames_of(*state, cases[i][0]), cases[i][1]);
}

static void ordinary_play_has_no_lag(void **state) {
    s2d_window *window = *state;
    assert_string_equal(frames_of(window, "1+w2+>3+$4+!5+d6"), "$wd>!4");
    play(window, "+>+!");
    next_frame(window);
    next_frame(window);
    assert_string_equal(frames_of(window, "1+>2->3+a4-!5+d"), "ad>?4");
}

static void nothing_that_comes_without_end_builds_a_backlog(void **state) {
    s2d_window *window = *state;
    const char *const streams[] = {"+<1+<2+<3", "+a1+a2+a3", "1@2@3@4@"};
    for (size_t i = 0; i < COUNT(streams); i++) {
        for (int frame = 0; frame < 100; frame++) {
            play(window, streams[i]);
            next_frame(window);
            assert_in_range(window->queue.events.count - window->queue.first, 0, 16);
        }
        frames_of(window, "");
    }
}

static void a_modifier_held_from_before_outlasts_its_key(void **state) {
    s2d_window *window = *state;
    play(window, "+^");
    next_frame(window);
    assert_string_equal(frames_of(window, "+v-^"), "^v/");
}

static void the_mouse_catches_up_after_a_click(void **state) {
    s2d_window *window = *state;
    play(window, "12!9");
    next_frame(window);
    assert_true(s2d_mouse_position(window).x == 2 && s2d_mouse_delta(window).x == 1);
    assert_true(s2d_mouse_down(window, S2D_MOUSE_LEFT) && s2d_window_wait(window, 0));
    next_frame(window);
    assert_true(s2d_mouse_position(window).x == 9 && s2d_mouse_delta(window).x == 7);
    assert_false(s2d_mouse_down(window, S2D_MOUSE_LEFT) || s2d_window_wait(window, 0));
}

typedef struct {
    char text[4096];
    size_t length;
} diary;

static void note(diary *d, char what, unsigned modifiers, float x) {
    d->length +=
        (size_t)snprintf(d->text + d->length, sizeof d->text - d->length, "%c%u%g ", what, modifiers, (double)x);
}

/* One diary from the events, and one from polling. They can agree only if each frame is free of doubt. */
static void take_notes(s2d_window *window, diary *listed, diary *polled) {
    next_frame(window);
    const s2d_event *event;
    for (size_t i = 0; (event = s2d_get_event(window, i)); i++) {
        const bool key = event->type == S2D_EVENT_KEY_DOWN;
        if (event->type == S2D_EVENT_TEXT)
            note(listed, event->text[0], event->modifiers, event->position.x);
        else if (event->type == S2D_EVENT_MOUSE_DOWN)
            note(listed, '!', event->modifiers, event->position.x);
        else if (key && (event->key == S2D_KEY_BACKSPACE || event->key == S2D_KEY_RIGHT))
            note(listed, event->key == S2D_KEY_RIGHT ? '>' : '<', event->modifiers, event->position.x);
    }
    const unsigned modifiers = polled_modifiers(window);
    const float x = s2d_mouse_position(window).x;
    if (s2d_mouse_pressed(window, S2D_MOUSE_LEFT))
        note(polled, '!', modifiers, x);
    if (s2d_key_pressed(window, S2D_KEY_BACKSPACE))
        note(polled, '<', modifiers, x);
    for (const char *typed = s2d_typed_text(window); *typed; typed++)
        note(polled, *typed, modifiers, x);
    if (s2d_key_pressed(window, S2D_KEY_RIGHT))
        note(polled, '>', modifiers, x);
}

static void polling_tells_the_same_story_at_any_frame_rate(void **state) {
    s2d_window *window = *state;
    const char *const steps[] = {"a", "b", "c", "<", ">", "!", "+!7-!", "1", "2", "+$", "-$", "+^", "-^"};
    for (int seed = 1; seed <= 300; seed++) {
        random_source random = {(uint64_t)seed};
        diary listed = {0}, polled = {0};
        size_t count = 0;
        for (int i = 0; i < 60; i++) {
            const char *step = steps[random_below(&random, COUNT(steps))];
            count += strpbrk(step, "<>!") || (step[0] >= 'a' && !window->queue.keys[S2D_KEY_LEFT_CONTROL]);
            play(window, step);
            if (random_below(&random, seed % 20 + 1) == 0)
                take_notes(window, &listed, &polled);
        }
        while (s2d_window_wait(window, 0))
            take_notes(window, &listed, &polled);
        assert_string_equal(polled.text, listed.text);
        for (const char *at = listed.text; (at = strchr(at, ' ')); at++)
            count--;
        assert_int_equal(count, 0);
    }
}

static void an_editor_can_have_it_all_at_once(void **state) {
    s2d_window *window = *state;
    window->spreads_input = false; /* as disable_input_spreading does */
    play(window, "3+^v-^5!");
    next_frame(window);
    const s2d_event *v = s2d_get_event(window, 2), *click = s2d_get_event(window, 6);
    assert_true(v->type == S2D_EVENT_KEY_DOWN && v->letter == 'v' && v->modifiers == S2D_MOD_CONTROL);
    assert_true(click->type == S2D_EVENT_MOUSE_DOWN && click->modifiers == 0);
    assert_true(v->position.x == 3 && click->position.x == 5);
    assert_null(s2d_get_event(window, 8));
    assert_true(s2d_shortcut_pressed(window, S2D_MOD_CONTROL, 'V'));
    assert_false(s2d_shortcut_pressed(window, S2D_MOD_CONTROL | S2D_MOD_SHIFT, 'v') ||
                 s2d_shortcut_pressed(window, 0, 'v'));
}

static void typed_text_is_whole_utf8_of_any_length(void **state) {
    s2d_window *window = *state;
    const uint32_t code_points[] = {'a', 0xE9, 0x753B, 0x1F680};
    for (size_t i = 0; i < COUNT(code_points); i++)
        s2di_queue_character(window, code_points[i]);
    next_frame(window);
    assert_string_equal(s2d_typed_text(window), "aé画🚀");
    for (int i = 0; i < 20000; i++)
        s2di_queue_character(window, 0x1F680);
    next_frame(window);
    assert_int_equal(strlen(s2d_typed_text(window)), 80000);
    next_frame(window);
    assert_string_equal(s2d_typed_text(window), "");
}

static void each_drop_has_its_files_and_its_place(void **state) {
    s2d_window *window = *state;
    play(window, "2");
    s2di_queue_drop(window, "/one");
    s2di_queue_drop(window, "/two");
    play(window, "8");
    s2di_queue_drop(window, "/never taken");
    next_frame(window);
    assert_string_equal(s2d_dropped_file(window, 1), "/two");
    assert_true(!s2d_dropped_file(window, 2) && s2d_mouse_position(window).x == 2);
}

static void two_quick_touches_are_two(void **state) {
    s2d_window *window = *state;
    for (int i = 0; i < 2; i++) {
        s2di_queue_touch(window, S2D_EVENT_TOUCH_DOWN, 7, VEC2((float)i, 0));
        s2di_queue_touch(window, S2D_EVENT_TOUCH_UP, 7, VEC2(9, 0));
    }
    for (int i = 0; i < 2; i++) {
        next_frame(window);
        const s2d_touch touch = s2d_get_touch(window, 0);
        assert_int_equal(s2d_touch_count(window), 1);
        assert_true(touch.id == 7 && touch.pressed && touch.released);
        assert_true(touch.start.x == (float)i && touch.position.x == 9);
    }
    next_frame(window);
    assert_int_equal(s2d_touch_count(window), 0);
}

static void every_key_has_a_label(void **state) {
    const struct {
        s2d_key key;
        const char *label;
    } cases[] = {{S2D_KEY_Z, "Z"},
                 {S2D_KEY_SLASH, "/"},
                 {S2D_KEY_SPACE, "Space"},
                 {S2D_KEY_END, "End"},
                 {S2D_KEY_F25, "F25"},
                 {S2D_KEY_KEYPAD_ADD, "Keypad +"},
                 {(s2d_key)33, ""},
                 {S2D_KEY_RIGHT_SHIFT, "Right Shift"},
                 {S2D_KEY_KEYPAD_EQUAL, "Keypad ="}};
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(s2d_key_label(*state, cases[i].key), cases[i].label);
}

#define WITH_WINDOW(name) cmocka_unit_test_setup_teardown(name, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_WINDOW(events_that_would_change_each_other_come_apart),
        WITH_WINDOW(ordinary_play_has_no_lag),
        WITH_WINDOW(nothing_that_comes_without_end_builds_a_backlog),
        WITH_WINDOW(a_modifier_held_from_before_outlasts_its_key),
        WITH_WINDOW(the_mouse_catches_up_after_a_click),
        WITH_WINDOW(polling_tells_the_same_story_at_any_frame_rate),
        WITH_WINDOW(an_editor_can_have_it_all_at_once),
        WITH_WINDOW(typed_text_is_whole_utf8_of_any_length),
        WITH_WINDOW(each_drop_has_its_files_and_its_place),
        WITH_WINDOW(two_quick_touches_are_two),
        WITH_WINDOW(every_key_has_a_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
