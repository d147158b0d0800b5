/* The CPU cost of paragraphs, large text, zooms and new prose, as thread time on Mesa's no-op driver.
 *
 * Usage: bench_text [scroll | steady | zoom | prose [FILE]] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <simple2d/simple2d.h>

#define LATIN_FONT "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
#define CJK_FONT "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum { WIDTH = 1920, HEIGHT = 1080, FRAMES = 201, PAGE_CHARACTERS = 3000, MAX_SPRITES = 20000 };

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts them. */
static double median(double *samples, size_t count) {
    qsort(samples, count, sizeof *samples, compare);
    return samples[count / 2];
}

static s2d_context *open_context(const char *font_path, s2d_font *font) {
    s2d_context *gc = s2d_context_create_headless(NULL);
    *font = s2d_font_load(gc, font_path);
    if (font->id == 0)
        exit(1);
    return gc;
}

static double begin(s2d_context *gc, float pixel_ratio) {
    s2d_begin_frame(gc, WIDTH, HEIGHT, pixel_ratio);
    return milliseconds();
}

static double end(s2d_context *gc, double began) {
    s2d_end_frame(gc);
    return milliseconds() - began;
}

static unsigned next_random(unsigned *state) {
    *state = *state * 1664525U + 1013904223U;
    return *state >> 16;
}

/* Source code, with a span for each token. */
static s2d_paragraph make_listing(s2d_context *gc, s2d_font font, size_t lines) {
    static const char *const tokens[] = {"return ",  "count", " = ",  "(",      "index + 1", ") ",  "static ",
                                         "\"name\"", ", ",    "0x7F", "buffer", "->",        "if ", "/* why */ "};
    enum { MOST_TOKENS = 20 };
    s2d_span *spans = calloc(lines * (MOST_TOKENS + 1), sizeof *spans);
    size_t count = 0;
    unsigned state = 1;
    for (size_t line = 0; line < lines; line++) {
        for (unsigned left = 2 + next_random(&state) % (MOST_TOKENS - 1); left > 0; left--) {
            const unsigned token = next_random(&state) % COUNT(tokens);
            spans[count++] = (s2d_span){tokens[token], .color = {(uint8_t)(token * 18), 200, 255, 255}};
        }
        spans[count++] = (s2d_span){.text = ";\n"};
    }
    const double began = milliseconds();
    const s2d_paragraph paragraph =
        s2d_paragraph_create(gc, spans, count, &(s2d_text_style){.font = font, .size = 14, .color = S2D_WHITE});
    printf("  making %zu lines: %.1f ms\n", lines, milliseconds() - began);
    free(spans);
    return paragraph;
}

static void wave(s2d_character *character, void *user_data) {
    character->shift.y = (float)((character->index + *(const size_t *)user_data) % 4);
}

typedef struct {
    const char *name;
    s2d_paragraph paragraph;
    float pixels_a_frame;
    bool types, waves;
} scroll_case;

/* The sprites are as many as the glyphs that show: those of the same frame without its bands' overhang. */
static void time_scroll(s2d_context *gc, const scroll_case *test, const s2d_sprite *sprites) {
    const float range = s2d_paragraph_size(gc, test->paragraph).y - HEIGHT;
    double text_total = 0;
    double sprite_total = 0;
    size_t glyph_total = 0;
    for (size_t frame = 0; frame < 10 * (size_t)FRAMES; frame++) {
        const float top = roundf(range / 2 + fmodf(test->pixels_a_frame * (float)frame, range / 2));
        const size_t first = s2d_paragraph_offset_at(gc, test->paragraph, (s2d_vec2){0, top});
        const size_t last = s2d_paragraph_offset_at(gc, test->paragraph, (s2d_vec2){WIDTH, top + HEIGHT});
        const size_t glyphs = last - first - (HEIGHT / 16); /* less the newlines */
        double began = begin(gc, 1);
        s2d_draw_paragraph_with(gc, test->paragraph, (s2d_vec2){0, -top},
                                test->types ? last - frame % 100 : S2D_ALL_CHARACTERS, test->waves ? wave : NULL,
                                &frame);
        const double text_time = end(gc, began);
        began = begin(gc, 1);
        for (size_t i = 0; i < glyphs; i++)
            s2d_draw_sprite(gc, &sprites[i]);
        const double sprite_time = end(gc, began);
        if (frame >= FRAMES) /* once the glyphs are made */
            text_total += text_time, sprite_total += sprite_time, glyph_total += glyphs;
    }
    printf("  %-38s %6.1f us a frame, %5.2f ns a character, %.2fx a sprite\n", test->name,
           text_total * 1e3 / (9 * FRAMES), text_total * 1e6 / (double)glyph_total, text_total / sprite_total);
}

static void run_scroll(void) {
    static s2d_sprite sprites[MAX_SPRITES];
    s2d_font font;
    s2d_context *gc = open_context(LATIN_FONT, &font);
    const s2d_texture sheet = s2d_texture_create(gc, &(s2d_texture_desc){.width = 512, .height = 512});
    unsigned state = 1;
    for (size_t i = 0; i < MAX_SPRITES; i++)
        sprites[i] = (s2d_sprite){.texture = sheet,
                                  .position = {(float)(i % 200 * 9), (float)(i / 200 % 60 * 16)},
                                  .size = {8, 12},
                                  .source = {(float)(next_random(&state) % 60 * 8), 0, 8, 12},
                                  .color = S2D_WHITE};
    const s2d_paragraph few = make_listing(gc, font, 100);
    const s2d_paragraph many = make_listing(gc, font, 100000);
    const scroll_case cases[] = {{"100 lines, 7 pixels a frame", few, 7, false, false},
                                 {"100,000 lines, 7 pixels a frame", many, 7, false, false},
                                 {"100,000 lines, a page a frame", many, HEIGHT, false, false},
                                 {"typewriter", few, 0, true, false},
                                 {"each character moved", few, 0, false, true}};
    for (size_t i = 0; i < COUNT(cases); i++)
        time_scroll(gc, &cases[i], sprites);
    s2d_context_destroy(gc);
}

/* No two characters alike. */
static const char *cjk_page(void) {
    static char text[3 * PAGE_CHARACTERS + 1];
    for (unsigned i = 0; i < PAGE_CHARACTERS; i++) {
        const unsigned code = 0x4E00 + i * 6;
        snprintf(text + (size_t)3 * i, 4, "%c%c%c", 0xE0 | code >> 12, 0x80 | (code >> 6 & 63), 0x80 | (code & 63));
    }
    return text;
}

typedef struct {
    const char *name, *text;
    float size, outline, pixel_ratio, zoom_a_frame, radians;
    uint8_t alpha;
} page_case;

static void time_page(const page_case *test) {
    s2d_font font;
    s2d_context *gc = open_context(test->text ? LATIN_FONT : CJK_FONT, &font);
    const s2d_text_style style = {.font = font,
                                  .size = test->size,
                                  .color = {255, 255, 255, test->alpha},
                                  .origin = {0.5F, 0.5F},
                                  .wrap_width = WIDTH,
                                  .outline_width = test->outline,
                                  .outline_color = {0, 0, 0, test->alpha}};
    const char *text = test->text ? test->text : cjk_page();
    double times[FRAMES];
    for (size_t frame = 0; frame < FRAMES; frame++) {
        const float zoom = powf(test->zoom_a_frame, (float)frame);
        const double began = begin(gc, test->pixel_ratio);
        s2d_translate(gc, WIDTH / 2.0F, HEIGHT / 2.0F);
        s2d_rotate(gc, test->radians);
        s2d_scale(gc, zoom, zoom);
        s2d_draw_text(gc, text, (s2d_vec2){0, 0}, &style);
        times[frame] = end(gc, began);
    }
    const double usual = median(times + 1, FRAMES - 1);
    printf("  %-38s first %6.1f ms, then median %6.3f, worst %6.3f (%.3fx the first)\n", test->name, times[0], usual,
           times[FRAMES - 1], times[FRAMES - 1] / times[0]);
    s2d_context_destroy(gc);
}

static void run_steady(void) {
    const page_case cases[] = {{"outlined title at 500, ratio 2", "GAME OVER", 500, 8, 2, 1, 0, 255},
                               {"the same at half alpha", "GAME OVER", 500, 8, 2, 1, 0, 128},
                               {"outlined CJK page at 48, ratio 2", NULL, 48, 3, 2, 1, 0, 255},
                               {"the same at half alpha", NULL, 48, 3, 2, 1, 0, 128}};
    for (size_t i = 0; i < COUNT(cases); i++)
        time_page(&cases[i]);
}

static void run_zoom(void) {
    const page_case cases[] = {{"CJK page, in 1% a frame", NULL, 24, 0, 1, 1.01F, 0, 255},
                               {"CJK page, out 1% a frame", NULL, 32, 0, 1, 0.99F, 0, 255},
                               {"outlined, in 1% a frame", NULL, 24, 2, 1, 1.01F, 0, 255},
                               {"the same, turned", NULL, 24, 2, 1, 1.01F, 0.1F, 255},
                               {"the same, upright, at half alpha", NULL, 24, 2, 1, 1.01F, 0, 128},
                               {"outlined, in 5% a frame", NULL, 24, 2, 1, 1.05F, 0, 255}};
    for (size_t i = 0; i < COUNT(cases); i++)
        time_page(&cases[i]);
}

/* Each line of the file, made new each time by a number after it. */
static void run_prose(const char *path) {
    s2d_font font;
    s2d_context *gc = open_context(LATIN_FONT, &font);
    const s2d_text_style style = {.font = font, .size = 14, .color = S2D_WHITE};
    FILE *file = fopen(path, "rb");
    if (!file)
        exit(1);
    double times[FRAMES / 10];
    for (size_t frame = 0; frame < COUNT(times); frame++) {
        size_t bytes = 0;
        const double began = begin(gc, 1);
        for (char line[512]; fgets(line, sizeof line, file); bytes += strlen(line))
            s2d_draw_textf(gc, (s2d_vec2){0, 0}, &style, "%zu %s", frame, line);
        times[frame] = end(gc, began) * 1e6 / (double)bytes;
        fseek(file, 0, SEEK_SET);
    }
    printf("  new lines of prose: %.1f ns a byte\n", median(times, COUNT(times)));
    fclose(file);
    s2d_context_destroy(gc);
}

static bool is_chosen(int argc, char **argv, const char *name) {
    return (argc < 2 || strcmp(argv[1], name) == 0) && puts(name) >= 0;
}

int main(int argc, char **argv) {
    setenv("GALLIUM_NOOP", "1", 0);
    if (is_chosen(argc, argv, "scroll"))
        run_scroll();
    if (is_chosen(argc, argv, "steady"))
        run_steady();
    if (is_chosen(argc, argv, "zoom"))
        run_zoom();
    if (is_chosen(argc, argv, "prose"))
        run_prose(argc > 2 ? argv[2] : PROSE);
    return 0;
}
