/* A dialogue box: colours, icons, wavy words and a typewriter. Space or a click moves on, and the underlined name
 * answers to the mouse. An argument names the font to use instead of Debian's: a TTF, or a BMFont. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/pixel_art.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum { CHARACTERS_A_SECOND = 40, HEAD_START = 150 };

static const s2d_color gold = {255, 208, 80, 255};
static const s2d_color ember = {255, 112, 88, 255};
static const s2d_color sky = {120, 196, 255, 255};
static const s2d_color faint = {132, 146, 176, 255};

/* What the paragraph does not know: which of its spans are special. */
typedef struct {
    s2d_paragraph paragraph;
    size_t wavy_span, name_span;
} speech;

typedef struct {
    const speech *speech;
    float seconds, typed;
    size_t hovered_span;
} moment;

static s2d_sprite coin_sprite(s2d_context *gc) {
    /* clang-format off */
    static pixel_art coin = {
        "........", ".....000", "...00111", "..011222", "..012222", ".0122223", ".0122232", ".0122232",
        ".0122232", ".0122232", ".0122223", "..012222", "..033222", "...00333", ".....000", "........",
    };
    /* clang-format on */
    return s2d_sprite_of(gc, art_texture(gc, coin, (const uint32_t[]){0x502C18, 0xFFF4B0, 0xFFD050, 0xD08828}));
}

static s2d_sprite button_sprite(s2d_context *gc) {
    /* clang-format off */
    static pixel_art button = {
        ".....000", "...00111", "..011111", ".0111112", ".0111122", "01111221", "01111221", "01112211",
        "01112222", "01112211", "03112211", ".0311111", ".0331111", "..033333", "...00333", ".....000",
    };
    /* clang-format on */
    return s2d_sprite_of(gc, art_texture(gc, button, (const uint32_t[]){0x143820, 0x48B860, 0xFFFFFF, 0x2C8444}));
}

static void write_speeches(s2d_context *gc, const s2d_text_style *style, speech out[2]) {
    const s2d_sprite coin = coin_sprite(gc);
    const s2d_sprite button = button_sprite(gc);
    const s2d_span greeting[] = {
        {.text = "Welcome to "},
        {"Thistledown", .color = sky, .underline = true},
        {.text = "! This lantern is yours for "},
        {"90", .color = faint, .strikethrough = true},
        {" 45 ", .size = 38, .color = gold},
        {.sprite = &coin, .size = 32},
        {.text = ". You will want it: the caves are "},
        {"terribly, dreadfully dark", .color = ember},
        {.text = ". Press "},
        {.sprite = &button, .size = 32},
        {.text = " to buy it, and mind the step on your way out."},
    };
    const s2d_span farewell[] = {
        {.text = "A fine choice. Give my regards to "},
        {"Old Marrow", .color = sky, .underline = true},
        {.text = ", and "},
        {"do not wake the bats", .color = ember},
        {.text = "."},
    };
    out[0] = (speech){s2d_paragraph_create(gc, greeting, COUNT(greeting), style), 7, 1};
    out[1] = (speech){s2d_paragraph_create(gc, farewell, COUNT(farewell), style), 3, 1};
}

static void enliven(s2d_character *character, void *user_data) {
    const moment *now = user_data;
    if (character->span == now->speech->wavy_span)
        character->shift.y = 3 * sinf(now->seconds * 7 - character->position.x / 18);
    if (character->span == now->speech->name_span && character->span == now->hovered_span)
        character->color = S2D_WHITE;
    /* The newest few drop into place. */
    const float age = fminf((now->typed - (float)character->index) / 5, 1);
    character->color.a = (uint8_t)(255 * age);
    character->shift.y -= 8 * (1 - age);
}

int main(int argc, char **argv) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Dialogue", .width = 960, .height = 400});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_font font = s2d_font_load(gc, argc > 1 ? argv[1] : "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    const float native_size = s2d_font_native_size(gc, font);
    const s2d_text_style style = {.font = font,
                                  .size = native_size > 0 ? native_size : 26,
                                  .color = {232, 236, 244, 255},
                                  .wrap_width = 640,
                                  .line_spacing = 1.2F,
                                  .shadow_offset = {2, 2},
                                  .shadow_color = {6, 8, 14, 255}};
    const s2d_text_style title = {.font = font,
                                  .size = 18,
                                  .color = gold,
                                  .origin = {0.5F, 0},
                                  .letter_spacing = 3,
                                  .anchor = S2D_ANCHOR_BASELINE};
    speech speeches[2];
    write_speeches(gc, &style, speeches);
    s2d_sprite portrait = s2d_sprite_of(gc, bunny_texture(gc));
    portrait.position = (s2d_vec2){80, 104};
    portrait.size = (s2d_vec2){144, 144};

    const s2d_vec2 corner = {256, 104};
    size_t current = 0;
    float began = -(float)HEAD_START / CHARACTERS_A_SECOND;
    while (s2d_window_begin_frame(window)) {
        const float seconds = (float)s2d_window_time(window);
        if (s2d_key_pressed(window, S2D_KEY_SPACE) || s2d_mouse_pressed(window, S2D_MOUSE_LEFT)) {
            current = (current + 1) % COUNT(speeches);
            began = seconds;
        }
        const speech *said = &speeches[current];
        const s2d_vec2 mouse = s2d_mouse_position(window);
        moment now = {said, seconds, (seconds - began) * CHARACTERS_A_SECOND,
                      s2d_paragraph_span_at(gc, said->paragraph, (s2d_vec2){mouse.x - corner.x, mouse.y - corner.y})};

        s2d_clear(gc, (s2d_color){18, 22, 34, 255});
        s2d_fill_rounded_rect(gc, (s2d_rect){40, 64, 880, 272}, 18, (s2d_color){38, 46, 70, 255});
        s2d_draw_sprite(gc, &portrait);
        s2d_draw_text(gc, "CLOVER", (s2d_vec2){152, 286}, &title);
        s2d_draw_paragraph_with(gc, said->paragraph, corner, (size_t)now.typed, enliven, &now);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
