/* Values and handles. The origin is top left, y points down, and positive radians turn clockwise on screen. */
#ifndef S2D_TYPES_H
#define S2D_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(S2D_SHARED) && defined(_WIN32) && defined(S2D_BUILDING)
#define S2D_VISIBLE __declspec(dllexport)
#elif defined(S2D_SHARED) && defined(_WIN32)
#define S2D_VISIBLE __declspec(dllimport)
#elif defined(S2D_SHARED) && defined(__GNUC__)
#define S2D_VISIBLE __attribute__((visibility("default")))
#else
#define S2D_VISIBLE
#endif

#ifdef __cplusplus
#define S2D_API extern "C" S2D_VISIBLE
#else
#define S2D_API S2D_VISIBLE
#endif

typedef struct {
    float x, y;
} s2d_vec2;

typedef struct {
    float x, y, z, w;
} s2d_vec4;

typedef struct {
    float x, y, w, h;
} s2d_rect;

/* Straight alpha. */
typedef struct {
    uint8_t r, g, b, a;
} s2d_color;

/* Takes (x, y) to (a x + c y + tx, b x + d y + ty). */
typedef struct {
    float a, b, c, d, tx, ty;
} s2d_transform;

/* The GraphicsContext. */
typedef struct s2d_context s2d_context;

/* Handles are checked in every build. An id of 0 is "none": a failed create returns it, and destroying it does nothing.
 * Destroying a context destroys everything that it made. */
typedef struct {
    uint64_t id;
} s2d_texture;

typedef struct {
    uint64_t id;
} s2d_program;

typedef struct {
    uint64_t id;
} s2d_effect;

#endif
