#include <simple2d/color.h>

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

static uint8_t round_channel(float level) {
    return (uint8_t)lrintf(s2di_clamp(level, 0, 255));
}

s2d_color s2d_rgb(uint32_t hex) {
    return s2d_rgba(hex << 8 | 0xFF);
}

s2d_color s2d_rgba(uint32_t hex) {
    return (s2d_color){(uint8_t)(hex >> 24), (uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex};
}

/* 0xRGBA becomes 0xRRGGBBAA. */
static uint32_t double_digits(uint32_t hex) {
    return ((hex & 0xF000) << 12 | (hex & 0xF00) << 8 | (hex & 0xF0) << 4 | (hex & 0xF)) * 0x11;
}

bool s2d_color_parse(const char *text, s2d_color *out) {
    if (!text || !out)
        return false;
    text += *text == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] != '\0' || (digits != 3 && digits != 4 && digits != 6 && digits != 8))
        return false;
    uint32_t hex = (uint32_t)strtoul(text, NULL, 16);
    if (digits <= 4)
        hex = double_digits(hex);
    *out = digits % 3 == 0 ? s2d_rgb(hex) : s2d_rgba(hex);
    return true;
}

s2d_color s2d_color_from_floats(float red, float green, float blue, float alpha) {
    return (s2d_color){round_channel(red * 255), round_channel(green * 255), round_channel(blue * 255),
                       round_channel(alpha * 255)};
}

s2d_vec4 s2d_color_to_floats(s2d_color color) {
    return (s2d_vec4){(float)color.r / 255, (float)color.g / 255, (float)color.b / 255, (float)color.a / 255};
}

s2d_color s2d_color_from_hsv(float hue, float saturation, float value) {
    const float sixths = s2di_clamp(hue - floorf(hue), 0, 1) * 6;
    value = s2di_clamp(value, 0, 1);
    const float chroma = value * s2di_clamp(saturation, 0, 1);
    /* A channel is full within a sixth of its own hue, and falls away over the next sixth. */
    return s2d_color_from_floats(value - chroma * s2di_clamp(2 - fabsf(sixths - 3), 0, 1),
                                 value - chroma * s2di_clamp(fabsf(sixths - 2) - 1, 0, 1),
                                 value - chroma * s2di_clamp(fabsf(sixths - 4) - 1, 0, 1), 1);
}

s2d_hsv s2d_color_to_hsv(s2d_color color) {
    const s2d_vec4 c = s2d_color_to_floats(color);
    const float value = fmaxf(c.x, fmaxf(c.y, c.z));
    const float chroma = value - fminf(c.x, fminf(c.y, c.z));
    if (chroma == 0)
        return (s2d_hsv){0, 0, value};
    const float sixths = value == c.x   ? (c.y - c.z) / chroma
                         : value == c.y ? (c.z - c.x) / chroma + 2
                                        : (c.x - c.y) / chroma + 4;
    return (s2d_hsv){(sixths < 0 ? sixths + 6 : sixths) / 6, chroma / value, value};
}

static uint8_t mix_channel(uint8_t from, uint8_t to, float amount) {
    return round_channel((float)from + (float)(to - from) * amount);
}

s2d_color s2d_color_mix(s2d_color from, s2d_color to, float amount) {
    amount = s2di_clamp(amount, 0, 1);
    const float to_weight = (float)to.a * amount;
    const float alpha = (float)from.a * (1 - amount) + to_weight;
    const float share = alpha > 0 ? to_weight / alpha : amount;
    return (s2d_color){mix_channel(from.r, to.r, share), mix_channel(from.g, to.g, share),
                       mix_channel(from.b, to.b, share), round_channel(alpha)};
}

s2d_color s2d_color_fade(s2d_color color, float opacity) {
    color.a = round_channel((float)color.a * s2di_clamp(opacity, 0, 1));
    return color;
}
