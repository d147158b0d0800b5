#include "lettering.h"

#include <string.h>

enum { GLYPH_WIDTH = 5, GLYPH_HEIGHT = 6, GLYPH_ADVANCE = 7, MAX_STROKE_POINTS = 16 };

/* Each pair of digits is a point, x then y. A space lifts the pen. */
static const char *const glyphs[128] = {
    ['A'] = "060110405156 0454",
    ['B'] = "0040515243 03435455460600",
    ['C'] = "501001051656",
    ['D'] = "00405155460600",
    ['E'] = "50000656 0343",
    ['F'] = "500006 0343",
    ['G'] = "5010010516565333",
    ['H'] = "0006 5056 0353",
    ['I'] = "0040 2026 0646",
    ['J'] = "5055461605",
    ['K'] = "0006 502356 0323",
    ['L'] = "000656",
    ['M'] = "060023335056",
    ['N'] = "06005650",
    ['O'] = "104051554616050110",
    ['P'] = "06004051534404",
    ['Q'] = "104051554616050110 3456",
    ['R'] = "06004051524303 3356",
    ['S'] = "50100102134354554606",
    ['T'] = "0060 3036",
    ['U'] = "000516465550",
    ['V'] = "00263650",
    ['W'] = "000623335650",
    ['X'] = "0056 5006",
    ['Y'] = "003360 3336",
    ['Z'] = "00500656",
    ['0'] = "104051554616050110",
    ['1'] = "113036 1656",
    ['2'] = "01104051524313040656",
    ['3'] = "004051524323 4354554606",
    ['4'] = "00031454 5056",
    ['5'] = "5000034354554606",
    ['6'] = "40100105164655544303",
    ['7'] = "00505126",
    ['8'] = "13020110405152431304051646555443",
    ['9'] = "53130201104051554616",
};

static void draw_glyph(s2d_context *gc, const char *path, const s2d_stroke *pen) {
    while (path && *path) {
        s2d_vec2 points[MAX_STROKE_POINTS];
        size_t count = 0;
        for (; *path && *path != ' '; path += 2)
            points[count++] = (s2d_vec2){(float)(path[0] - '0'), (float)(path[1] - '0')};
        s2d_stroke_polyline(gc, points, count, pen);
        path += *path == ' ';
    }
}

void draw_lettering(s2d_context *gc, const char *text, s2d_vec2 center, float height, s2d_color color) {
    const float unit = height / GLYPH_HEIGHT;
    const float slant = 0.2F;
    const float width = (float)strlen(text) * GLYPH_ADVANCE - (GLYPH_ADVANCE - GLYPH_WIDTH);
    const s2d_stroke pen = {.width = 0.85F, .color = color, .join = S2D_JOIN_ROUND, .cap = S2D_CAP_ROUND};
    s2d_push_transform(gc);
    s2d_apply_transform(gc, (s2d_transform){unit, 0, -slant * unit, unit, center.x, center.y});
    s2d_translate(gc, -width / 2, -GLYPH_HEIGHT / 2.0F);
    for (; *text; text++) {
        draw_glyph(gc, glyphs[*text & 127], &pen);
        s2d_translate(gc, GLYPH_ADVANCE, 0);
    }
    s2d_pop_transform(gc);
}
