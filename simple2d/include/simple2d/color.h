/* Colours. These need no context and report no errors: a value out of range is clamped, and NaN counts as 0. */
#ifndef S2D_COLOR_H
#define S2D_COLOR_H

#include <simple2d/types.h>

#ifdef __cplusplus
#define S2D_COLOR(r, g, b, a) (s2d_color{r, g, b, a})
#else
#define S2D_COLOR(r, g, b, a) ((s2d_color){r, g, b, a})
#endif

#define S2D_TRANSPARENT S2D_COLOR(0, 0, 0, 0)
#define S2D_BLACK S2D_COLOR(0, 0, 0, 255)
#define S2D_GRAY S2D_COLOR(128, 128, 128, 255)
#define S2D_WHITE S2D_COLOR(255, 255, 255, 255)
#define S2D_RED S2D_COLOR(255, 0, 0, 255)
#define S2D_ORANGE S2D_COLOR(255, 165, 0, 255)
#define S2D_YELLOW S2D_COLOR(255, 255, 0, 255)
#define S2D_GREEN S2D_COLOR(0, 255, 0, 255)
#define S2D_CYAN S2D_COLOR(0, 255, 255, 255)
#define S2D_BLUE S2D_COLOR(0, 0, 255, 255)
#define S2D_MAGENTA S2D_COLOR(255, 0, 255, 255)

S2D_API s2d_color s2d_rgb(uint32_t hex);  /* 0xRRGGBB, opaque */
S2D_API s2d_color s2d_rgba(uint32_t hex); /* 0xRRGGBBAA */

/* Reads "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa", with or without the "#". Anything else is false, and leaves `out`
 * alone. */
S2D_API bool s2d_color_parse(const char *text, s2d_color *out);

/* Channels from 0 to 1. */
S2D_API s2d_color s2d_color_from_floats(float red, float green, float blue, float alpha);
S2D_API s2d_vec4 s2d_color_to_floats(s2d_color color);

/* Each from 0 to 1. The hue is in turns: 0 is red, 1/3 green and 2/3 blue. */
typedef struct {
    float hue, saturation, value;
} s2d_hsv;

/* Opaque. The hue wraps around, so 7/6 and -5/6 are yellow, as 1/6 is. */
S2D_API s2d_color s2d_color_from_hsv(float hue, float saturation, float value);
S2D_API s2d_hsv s2d_color_to_hsv(s2d_color color);

/* `from` at 0 and `to` at 1. Each counts by its alpha, so mixing with S2D_TRANSPARENT fades and does not darken. */
S2D_API s2d_color s2d_color_mix(s2d_color from, s2d_color to, float amount);

/* The same colour with its alpha multiplied by `opacity`. */
S2D_API s2d_color s2d_color_fade(s2d_color color, float opacity);

#endif
