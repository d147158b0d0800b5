/* Text in many scripts from one chain of fonts, with shapes in the same draw call. The wheel zooms, and Tab shows the
 * overlay. Arguments name the fonts to use instead of Debian's: the main one, then its fallbacks. */
#include <math.h>

#include <simple2d/simple2d.h>

static const s2d_color ink = {232, 236, 244, 255};
static const s2d_color faint = {132, 146, 176, 255};
static const s2d_color card = {30, 36, 54, 255};

static s2d_font load_fonts(s2d_context *gc, int count, const char *const *paths) {
    const s2d_font font = s2d_font_load(gc, paths[0]);
    for (int i = 1; i < count; i++)
        s2d_font_add_fallback(gc, font, s2d_font_load(gc, paths[i]));
    return font;
}

static void draw_caption(s2d_context *gc, s2d_font font, const char *caption, s2d_vec2 position) {
    s2d_draw_text(gc, caption, position, &(s2d_text_style){.font = font, .size = 12, .color = faint});
}

static void draw_lines(s2d_context *gc, s2d_font font) {
    static const char *const rows[][2] = {
        {"Kerning, ligatures", "AVATAR To Wave: office, waffle, fjord"},
        {"Combining marks", "Tiê\u0301ng Viê\u0323t, n\u0303, Z\u030Cluťoučký, Ångström"},
        {"Greek, Cyrillic", "Καλημέρα κόσμε. Здравствуй, мир!"},
        {"Chinese, Japanese", "你好，世界。こんにちは、カタカナ。"},
        {"Korean", "안녕하세요, 세계!"},
        {"Arabic, Hebrew", "مَرْحَبًا بالعالم، שלום עולם"},
        {"Both directions", "Level 3 (المرحلة الثالثة) starts at 12:30"},
        {"Emoji", "🚀 😀 👍🏽 👩‍🔬 🇧🇷 ❤️ 1️⃣ ⚡"},
        {"Bad byte, no glyph", "caf\xE9 and \U0010FFFD"},
    };
    const s2d_text_style style = {.font = font, .size = 22, .color = ink};
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++) {
        const float y = 110 + 38 * (float)i;
        draw_caption(gc, font, rows[i][0], (s2d_vec2){40, y + 9});
        s2d_draw_text(gc, rows[i][1], (s2d_vec2){180, y}, &style);
    }
}

static void draw_paragraphs(s2d_context *gc, s2d_font font) {
    static const char *const paragraphs[] = {
        "A long line wraps between words, after a hyphen, or at a soft one in an extra\u00ADordinarily long word.",
        "日本語には空白がありません。それでも「かっこ」や句読点は、正しい位置で折り返されます。",
        "تبدأ الفقرة العربية من اليمين، وتبقى الأرقام مثل 2048 والكلمات مثل OpenGL في ترتيبها الصحيح.",
    };
    const s2d_text_style style = {.font = font, .size = 17, .color = ink, .wrap_width = 350, .line_spacing = 1.25F};
    for (int i = 0; i < 3; i++) {
        const s2d_vec2 corner = {56 + 409 * (float)i, 496};
        const float height = s2d_measure_text(gc, paragraphs[i], &style).y;
        s2d_fill_rect(gc, (s2d_rect){corner.x - 16, corner.y - 16, style.wrap_width + 32, height + 32}, card);
        s2d_draw_text(gc, paragraphs[i], corner, &style);
    }
}

static void draw_sizes(s2d_context *gc, s2d_font font) {
    s2d_vec2 pen = {40, 660};
    for (int size = 8; size <= 20; size += 2) {
        const s2d_text_style style = {.font = font, .size = (float)size, .color = ink};
        const float top = pen.y - s2d_font_get_metrics(gc, font, style.size).ascent;
        s2d_draw_textf(gc, (s2d_vec2){pen.x, top}, &style, "%d px Sphinx 永", size);
        pen.x += 10 * style.size + 16;
    }
}

static void draw_badge(s2d_context *gc, s2d_font font, float seconds) {
    const s2d_text_style style = {.font = font,
                                  .size = 64,
                                  .color = {255, 208, 80, 255},
                                  .origin = {0.5F, 0.5F},
                                  .align = S2D_ALIGN_CENTER,
                                  .outline_width = 4,
                                  .outline_color = {150, 48, 40, 255},
                                  .shadow_offset = {5, 7},
                                  .shadow_color = {6, 8, 14, 255}};
    s2d_push_transform(gc);
    s2d_translate(gc, 990, 270);
    s2d_rotate(gc, -0.2F * sinf(seconds));
    s2d_draw_text(gc, "Level up!\n升级 🎉", (s2d_vec2){0, 0}, &style);
    s2d_pop_transform(gc);
}

int main(int argc, char **argv) {
    static const char *const debian_fonts[] = {"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                               "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
                                               "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"};
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Text"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_font font =
        argc > 1 ? load_fonts(gc, argc - 1, (const char *const *)argv + 1) : load_fonts(gc, 3, debian_fonts);

    float zoom = 1;
    bool overlay = false;
    while (s2d_window_begin_frame(window)) {
        const s2d_vec2 mouse = s2d_mouse_position(window);
        zoom = fminf(fmaxf(zoom * powf(1.1F, s2d_mouse_wheel(window).y), 1), 200);
        overlay ^= s2d_key_pressed(window, S2D_KEY_TAB);

        s2d_clear(gc, (s2d_color){18, 22, 34, 255});
        s2d_translate(gc, mouse.x * (1 - zoom), mouse.y * (1 - zoom));
        s2d_scale(gc, zoom, zoom);
        s2d_draw_text(gc, "Text in any language", (s2d_vec2){40, 32},
                      &(s2d_text_style){.font = font, .size = 40, .color = ink});
        draw_lines(gc, font);
        draw_paragraphs(gc, font);
        draw_sizes(gc, font);
        draw_badge(gc, font, (float)s2d_window_time(window));
        if (overlay)
            s2d_draw_stats_overlay(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
