/* One small picture makes panels of any size, stretched on the top row and tiled on the bottom one. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/pixel_art.h"

enum { BORDER = 5 };

/* clang-format off */
static pixel_art frame = {
    ".0000...",
    "01110000",
    "01510111",
    "01110225",
    "00000000",
    ".0120334",
    ".0120343",
    ".0150433",
    ".0150433",
    ".0120343",
    ".0120334",
    "00000000",
    "01110225",
    "01510111",
    "01110000",
    ".0000...",
};
/* clang-format on */

static const uint32_t palette[] = {0x201828, 0xF0C060, 0xA86838, 0x384C80, 0x485E98, 0xE8506C};

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Nine-slice"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    s2d_nine_slice panel = s2d_nine_slice_of(gc, art_texture(gc, frame, palette), BORDER);
    panel.scale = 6;
    while (s2d_window_begin_frame(window)) {
        const float sway = roundf(50 * sinf((float)s2d_window_time(window)));
        s2d_clear(gc, s2d_rgb(0x3A3448));
        for (int row = 0; row < 2; row++) {
            const float y = 50 + (float)row * 330;
            panel.tiled = row == 1;
            panel.hollow = false;
            s2d_draw_nine_slice(gc, &panel, (s2d_rect){60, y, 96, 96});
            s2d_draw_nine_slice(gc, &panel, (s2d_rect){60, y + 122, 96, 168});
            s2d_draw_nine_slice(gc, &panel, (s2d_rect){196, y, 560 + sway, 290});
            panel.hollow = true;
            s2d_draw_nine_slice(gc, &panel, (s2d_rect){796 + sway, y, 424 - sway, 290});
        }
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
