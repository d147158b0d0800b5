/* Sprite sheets: named frames in one or more textures, and animations of them. All but s2d_draw_frame work outside a
 * frame too, and only that and s2d_sheet_destroy can flush. */
#ifndef S2D_SHEET_H
#define S2D_SHEET_H

#include <simple2d/sprite.h>
#include <simple2d/texture.h>

typedef struct {
    uint64_t id;
} s2d_sheet;

typedef struct {
    s2d_filter filter; /* for the textures that the sheet loads and owns; by default, as the file says */
    bool mipmaps;
    s2d_alpha alpha;
    s2d_texture texture; /* use this for the first page, and don't load its image; it stays yours */
} s2d_sheet_desc;

/* With all its pages: JSON from TexturePacker, Aseprite or Adobe Animate, a libGDX or Spine atlas, or Sparrow or
 * Starling XML, told apart by content. `desc` may be NULL.
 * Errors: S2D_ERROR_FILE, S2D_ERROR_LIMIT (docs/sheet-files.md has the limits), S2D_ERROR_PLATFORM (built without
 * SIMPLE2D_JSON or SIMPLE2D_XML), and those of s2d_texture_load. */
S2D_API s2d_sheet s2d_sheet_load(s2d_context *gc, const char *utf8_path, const s2d_sheet_desc *desc);

/* The same from memory, for a sheet of one page. The texture stays yours. */
S2D_API s2d_sheet s2d_sheet_load_memory(s2d_context *gc, const void *bytes, size_t byte_count, s2d_texture texture);

typedef struct {
    int frame_width, frame_height;
    int margin, spacing; /* texels before the first frame, and between frames */
    size_t frame_count;  /* default: as many as fit */
    s2d_vec2 origin;
    float frame_seconds; /* 0.1 by default */
} s2d_grid_desc;

/* Frames in reading order, with no names. The texture stays yours.
 * Errors: S2D_ERROR_ARGUMENT (the frames do not fit), S2D_ERROR_LIMIT (over 65,536 frames). */
S2D_API s2d_sheet s2d_sheet_from_grid(s2d_context *gc, s2d_texture texture, const s2d_grid_desc *desc);

/* Destroys the textures that it loaded, too. */
S2D_API void s2d_sheet_destroy(s2d_context *gc, s2d_sheet sheet);

/* One picture of a sheet. A failed look-up gives zero, which has no texture to draw. */
typedef struct {
    size_t index;
    const char *name; /* lasts as long as the sheet */
    s2d_rect source;  /* in texels, as it lies in the texture */
    s2d_rect trim;    /* the part of `size` that the source covers */
    s2d_vec2 size;    /* in units, before trimming */
    s2d_vec2 origin;  /* the pivot, from (0,0) at the top left of `size` to (1,1) */
    s2d_texture texture;
    float seconds;
    bool rotated;        /* it lies a quarter turn clockwise */
    bool upside_down;    /* and a half turn: with `rotated`, that makes a quarter turn anticlockwise */
    s2d_margins borders; /* for a nine-slice panel, in texels from the sides of `size`; zero if the file gives none */
} s2d_frame;

/* Errors: S2D_ERROR_ARGUMENT (no such frame). Of several frames with one name, the first is found. Aseprite's
 * slices are found by name, and are not counted. */
S2D_API size_t s2d_sheet_frame_count(s2d_context *gc, s2d_sheet sheet);
S2D_API s2d_frame s2d_sheet_frame(s2d_context *gc, s2d_sheet sheet, size_t index);
S2D_API s2d_frame s2d_sheet_find_frame(s2d_context *gc, s2d_sheet sheet, const char *name);

/* The sprite that shows the frame upright, with its pivot at `position`. A negative scale mirrors it about the pivot.
 * Move it, turn it further or tint it freely, but resize and flip it through `scale`. */
S2D_API s2d_sprite s2d_frame_sprite(s2d_frame frame, s2d_vec2 position, s2d_vec2 scale, float radians);

/* At its own size, with its pivot at (x, y). Errors: as s2d_draw_sprite. */
S2D_API void s2d_draw_frame(s2d_context *gc, s2d_frame frame, float x, float y);

typedef enum { S2D_PLAY_FORWARD, S2D_PLAY_REVERSE, S2D_PLAY_PING_PONG, S2D_PLAY_PING_PONG_REVERSE } s2d_playback;

/* An animation of a sheet. It holds no clock, so any number of things can share one. A failed call gives zero. */
typedef struct {
    s2d_sheet sheet;
    size_t index;
    const char *name; /* lasts as long as the sheet */
    /* How many passes it makes before it rests on its last frame; 0 is for ever. A ping-pong counts each way as a
     * pass. It starts as the file says, and you may change it. */
    uint32_t repeats;
} s2d_animation;

typedef struct {
    const char *name;
    size_t first, count;  /* a run of frames; a count of 0 runs to the end */
    const size_t *frames; /* or `count` frame indices */
    s2d_playback playback;
    float frame_seconds; /* default: each frame's own */
    uint32_t repeats;
} s2d_animation_desc;

/* A NULL `desc` loops all frames. Errors: S2D_ERROR_ARGUMENT (no such frame), S2D_ERROR_LIMIT. */
S2D_API s2d_animation s2d_sheet_add_animation(s2d_context *gc, s2d_sheet sheet, const s2d_animation_desc *desc);

/* Errors: S2D_ERROR_ARGUMENT (no such animation). Of several with one name, the first is found. */
S2D_API size_t s2d_sheet_animation_count(s2d_context *gc, s2d_sheet sheet);
S2D_API s2d_animation s2d_sheet_animation(s2d_context *gc, s2d_sheet sheet, size_t index);
S2D_API s2d_animation s2d_sheet_find_animation(s2d_context *gc, s2d_sheet sheet, const char *name);

/* The frame to show this long after the start; before it, the first. Errors: S2D_ERROR_ARGUMENT (not finite). */
S2D_API s2d_frame s2d_animation_frame(s2d_context *gc, s2d_animation animation, double seconds);

/* Draws that frame as its s2d_frame_sprite would be drawn, tinted and not turned, several times as fast.
 * Errors: as s2d_animation_frame and s2d_draw_sprite. */
S2D_API void s2d_draw_animation(s2d_context *gc, s2d_animation animation, double seconds, s2d_vec2 position,
                                s2d_vec2 scale, s2d_color color);

/* How long all its repeats take, or one whole cycle if it loops for ever. */
S2D_API double s2d_animation_seconds(s2d_context *gc, s2d_animation animation);

#endif
