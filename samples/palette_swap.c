/* One picture in many liveries: its texels are indices, and each sprite's params pick a row of a palette texture. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/pixel_art.h"

enum { OUTLINE, ARMOR, ARMOR_SHADE, CLOTH, CLOTH_SHADE, EYES, INKS };
enum { COLUMNS = 7, PALETTES = 3 * COLUMNS, SCALE = 10 };

/* clang-format off */
static pixel_art knight = {
    "......03",
    ".0...034",
    "050.0000",
    "05001111",
    ".0501111",
    "..001000",
    "...01050",
    "...02110",
    ".0000221",
    "01110000",
    "02210333",
    "00004335",
    ".0104333",
    ".0004444",
    "...0120.",
    "...0000.",
};
/* clang-format on */

static const char effect_source[] = "uniform sampler2D palettes;\n"
                                    "vec4 effect(vec4 color, vec2 uv) {\n"
                                    "    vec4 texel = s2d_texel(uv);\n"
                                    "    ivec2 entry = ivec2(texel.b * 255.0 + 0.5, s2d_params.x + 0.5);\n"
                                    "    return vec4(texelFetch(palettes, entry, 0).rgb, texel.a) * color;\n"
                                    "}\n";

static s2d_texture make_palettes(s2d_context *gc) {
    s2d_color rows[PALETTES][INKS];
    for (int i = 0; i < PALETTES; i++) {
        const int metal = i / COLUMNS;
        const float hue = (float)i / COLUMNS + (float)metal / 20;
        const s2d_color armor = s2d_rgb(metal == 0 ? 0xD8E0F0 : metal == 1 ? 0xF8C858 : 0x686488);
        rows[i][OUTLINE] = s2d_rgb(0x100C20);
        rows[i][ARMOR] = armor;
        rows[i][ARMOR_SHADE] = s2d_color_mix(armor, rows[i][OUTLINE], 0.35F);
        rows[i][CLOTH] = s2d_color_from_hsv(hue, 0.75F, 0.95F);
        rows[i][CLOTH_SHADE] = s2d_color_from_hsv(hue, 0.85F, 0.6F);
        rows[i][EYES] = s2d_color_from_hsv(hue, 0.25F, 1);
    }
    return s2d_texture_create(gc, &(s2d_texture_desc){.width = INKS, .height = PALETTES, .pixels = rows[0]});
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Palette swap"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_texture indices = art_texture(gc, knight, (const uint32_t[INKS]){0, 1, 2, 3, 4, 5});
    const s2d_effect swap = s2d_effect_create(
        gc, s2d_program_create(gc, &(s2d_program_desc){.effect_source = effect_source, .label = "palette swap"}));
    s2d_effect_set_texture(gc, swap, "palettes", make_palettes(gc));

    while (s2d_window_begin_frame(window)) {
        s2d_clear(gc, s2d_rgb(0x343C58));
        s2d_push_camera(
            gc, &(s2d_camera){.position = {62, 29}, .size = {1280.0F / SCALE, 720.0F / SCALE}, .pixel_perfect = true});
        s2d_set_effect(gc, swap);
        for (int i = 0; i < PALETTES; i++) {
            const int row = i / COLUMNS;
            const float hop = roundf(fmaxf(sinf((float)s2d_window_time(window) * 6 - (float)i), 0));
            s2d_set_params(gc, (float)i, 0, 0, 0);
            s2d_draw_texture(gc, indices, (float)(i % COLUMNS * 18), (float)(row * 21) - hop);
        }
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
