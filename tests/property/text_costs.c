/* What text costs in memory and time, and what it does when memory runs out. */
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "support/fonts.h"
#include "support/ledger.h"
#include "text/module.h"

static memory_ledger ledger;

static int set_up_ledger(void **state) {
    ledger = (memory_ledger){0};
    *state = open_context(&(s2d_context_desc){.allocator = ledger_allocator(&ledger)});
    return 0;
}

static int tear_down_ledger(void **state) {
    s2d_context_destroy(*state);
    return ledger.live_bytes != 0;
}

#define LEDGER_ENTRY(name) cmocka_unit_test_setup_teardown(name, set_up_ledger, tear_down_ledger)

static void draw_everything(s2d_context *gc, s2d_font font, int number) {
    static const char text[] = "Wave שלום 😀 wraps";
    s2d_text_style style = white_text(font, 14);
    style.wrap_width = 60;
    style.outline_width = 1;
    style.outline_color = RED;
    start_frame(gc, 64, 64);
    s2d_draw_stats_overlay(gc);
    s2d_draw_text(gc, text, VEC2(0, 0), &style);
    s2d_text_caret(gc, text, &style, 3);
    s2d_draw_textf(gc, VEC2(0, 50), &style, "%05d", number);
    style.color.a = 128;
    s2d_draw_text(gc, "W", VEC2(0, 0), &style);
}

static void forget_text(s2d_context *gc) {
    s2d_set_glyph_cache_bytes(gc, 512 << 10); /* frees the pages */
    for (size_t i = S2DI_MODULE_TEXT; i <= S2DI_MODULE_OVERLAY; i++) {
        if (gc->resources.modules[i])
            gc->resources.modules[i]->type->release(gc, gc->resources.modules[i]);
        gc->resources.modules[i] = NULL;
    }
}

/* A font that failed to load is loaded by the next call. */
static void load_and_draw(s2d_context *gc, s2d_font fonts[2]) {
    s2d_set_glyph_cache_bytes(gc, 256 << 10);
    if (fonts[0].id == 0)
        fonts[0] = s2d_font_load(gc, LATIN_FONT);
    if (fonts[1].id == 0)
        fonts[1] = s2d_font_load(gc, EMOJI_FONT);
    if (fonts[0].id == 0 || fonts[1].id == 0)
        return;
    s2d_font_add_fallback(gc, fonts[0], fonts[1]);
    draw_everything(gc, fonts[0], 7);
    const s2d_sprite icon = s2d_sprite_of(gc, s2d_white_texture(gc));
    const s2d_span spans[] = {{"a", .font = fonts[0], .underline = true}, {.sprite = &icon}};
    const s2d_paragraph paragraph = s2d_paragraph_create(gc, spans, COUNT(spans), NULL);
    if (paragraph.id != 0)
        s2d_draw_paragraph(gc, paragraph, VEC2(0, 0));
    s2d_paragraph_destroy(gc, paragraph);
}

static s2d_image picture_without_overlay(s2d_context *gc, s2d_font font) {
    s2d_text_style style = white_text(font, 14);
    style.wrap_width = 60;
    start_frame(gc, 64, 64);
    s2d_draw_text(gc, "Wave שלום 😀 wraps", VEC2(0, 0), &style);
    return take_picture(gc);
}

TEST(any_allocation_may_fail_and_the_next_try_is_right) {
    s2d_font fonts[2] = {load_font(gc, LATIN_FONT, NULL), load_font(gc, EMOJI_FONT, NULL)};
    load_and_draw(gc, fonts);
    s2d_image expected = picture_without_overlay(gc, fonts[0]);
    for (size_t failing = 1;; failing++) {
        for (size_t i = 0; i < 2; i++) {
            s2d_font_destroy(gc, fonts[i]);
            fonts[i].id = 0;
        }
        forget_text(gc);
        ledger.failing_request = ledger.requests + failing;
        load_and_draw(gc, fonts);
        if (ledger.requests < ledger.failing_request) {
            assert_true(failing > 50);
            break;
        }
        expect_error(gc, S2D_ERROR_MEMORY, "out of memory");
        load_and_draw(gc, fonts);
        s2d_image actual = picture_without_overlay(gc, fonts[0]);
        expect_no_error(gc);
        expect_same_picture(gc, &actual, &expected, 0);
        free_picture(&actual);
    }
    ledger.failing_request = 0;
    free_picture(&expected);
}

TEST(a_steady_frame_allocates_nothing_though_its_strings_change) {
    const s2d_font font = load_font_chain(gc);
    size_t requests = 0;
    start_frame(gc, 64, 64);
    /* The overlay's strings grow with the frame rate, whenever that happens to rise. */
    s2d_draw_text(gc, "1000000.0 ms, 1000000000 fps", VEC2(0, 0), &(s2d_text_style){.size = 2, .color = WHITE});
    for (int frame = 0; frame < 600; frame++) {
        if (frame == 100)
            requests = ledger.requests;
        draw_everything(gc, font, frame * 7919 % 100000);
    }
    assert_int_equal(ledger.requests, requests);
}

TEST(a_repeated_string_is_shaped_once_among_changing_ones) {
    s2d_text_style style = white_text(load_font(gc, LATIN_FONT, NULL), 10);
    s2di_typesetter *module = s2di_text_enter(gc, __func__);
    for (int frame = 0; frame < 40; frame++) {
        start_frame(gc, 64, 64);
        for (int i = 0; i < 300; i++) {
            s2d_draw_textf(gc, VEC2(0, 0), &style, "changing %d", frame * 1000 + i);
            module->codes.count = 0; /* only shaping fills it */
            style.color.r++;
            s2d_draw_textf(gc, VEC2(0.3F * (float)frame, 20), &style, "steady %d", i);
            assert_true(frame < 2 || module->codes.count == 0);
        }
    }
}

TEST(a_zoom_stays_within_the_bound) {
    const size_t bound = 1 << 20;
    const s2d_text_style style = white_text(load_font_chain(gc), 10);
    s2d_set_glyph_cache_bytes(gc, bound);
    size_t early_bytes = 0;
    for (int frame = 0; frame < 900; frame++) {
        const float zoom = powf(1.025F, (float)(frame % 300)) * (1 + (float)frame / 9000);
        start_frame(gc, 128, 64);
        s2d_scale(gc, zoom, zoom);
        s2d_draw_text(gc, "Zoom 世😀", VEC2(-1, -3), &style);
        if (frame == 300)
            early_bytes = ledger.live_bytes;
    }
    assert_true(glyph_texture_bytes(gc) <= bound);
    assert_true(s2di_text_enter(gc, __func__)->cache.evictions > 20);
    assert_true(ledger.live_bytes < early_bytes + bound);
}

static double seconds_for(s2d_context *gc, const s2d_text_style *style, const char *const pattern[2], size_t bytes) {
    char *text = repeated(pattern[0], pattern[1], bytes);
    const clock_t start = clock();
    s2d_text_caret(gc, text, style, bytes);
    const clock_t end = clock();
    free(text);
    return (double)(end - start) / CLOCKS_PER_SEC;
}

/* Sixteen times the text takes 256 times as long where the work is quadratic. */
TEST(layout_time_grows_with_the_text_and_no_faster) {
    /* NOLINTBEGIN(misc-misleading-bidirectional): the isolates are left open on purpose */
    static const char *const patterns[][2] = {{"", "word "},    {"", "W"},
                                              {"a", " "},       {"", "\n"},
                                              {"", "\t"},       {"", "世"},
                                              {"e", "\u0301"},  {"e", "\u0301\u200B"},
                                              {"", "\u00AD"},   {"", "👩‍"},
                                              {"", "🇧"},        {"", "ب"},
                                              {"", "aא"},       {"א", "(a)"},
                                              {"א", "()"},      {"א", "("},
                                              {"א", "\u2067a"}, {"א", "\u2066a\u2069"},
                                              {"א", "1 "},      {"א", "\u202Ba"},
                                              {"א", "\u2068"},  {"e", "\u2065\u0301"},
                                              {"", "\xFF"}};
    /* NOLINTEND(misc-misleading-bidirectional) */
    s2d_text_style style = white_text(load_font_chain(gc), 10);
    style.wrap_width = 300;
    for (size_t i = 0; i < COUNT(patterns); i++) {
        const double small = seconds_for(gc, &style, patterns[i], 1 << 13);
        const double large = seconds_for(gc, &style, patterns[i], 1 << 17);
        if (large > 64 * small + 0.05)
            fail_msg("\"%s\" repeated took %g s, and a sixteenth of it %g s", patterns[i][1], large, small);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LEDGER_ENTRY(any_allocation_may_fail_and_the_next_try_is_right),
        LEDGER_ENTRY(a_steady_frame_allocates_nothing_though_its_strings_change),
        LEDGER_ENTRY(a_repeated_string_is_shaped_once_among_changing_ones),
        LEDGER_ENTRY(a_zoom_stays_within_the_bound),
        LEDGER_ENTRY(layout_time_grows_with_the_text_and_no_faster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
