/* Textures, programs and vertices that the tests of the core draw with, and checks on whole pictures. */
#ifndef S2D_TEST_FIXTURES_H
#define S2D_TEST_FIXTURES_H

#include "support/harness.h"
#include "support/random.h"

/* An effect_source with these declarations, whose function returns `result`. */
#define EFFECT(declarations, result) declarations "\nvec4 effect(vec4 color, vec2 uv) { return " result "; }\n"

#define PLAIN_VERTEX_SOURCE                                                                                            \
    "in vec2 position;\nin vec4 color;\nuniform mat4 s2d_mvp;\nout vec4 v_color;\n"                                    \
    "void main() { gl_Position = s2d_mvp * vec4(position, 0.0, 1.0); gl_PointSize = 1.0; v_color = color; }\n"
#define PLAIN_FRAGMENT_SOURCE "in vec4 v_color;\nout vec4 frag_color;\nvoid main() { frag_color = v_color; }\n"

/* These fail the test if the library refuses. */
s2d_program program_from(s2d_context *gc, const s2d_program_desc *desc);
s2d_effect effect_from(s2d_context *gc, const char *effect_source);
s2d_texture texture_from(s2d_context *gc, int width, int height, const s2d_color *pixels, s2d_filter filter);
s2d_texture noise_texture(s2d_context *gc, random_source *random, s2d_texture_desc desc);

/* Red, green above; blue, white below. Nearest. */
s2d_texture four_color_texture(s2d_context *gc);

/* Texture `number` is one texel of numbered_color(number). The first 16 are (16i, 255 - 16i, 0). */
s2d_color numbered_color(size_t number);
void make_numbered_textures(s2d_context *gc, s2d_texture *out, size_t count);

/* A whole program whose vertex starts with its position and ends with its colour. */
s2d_program_desc plain_program_desc(size_t stride);

/* A whole program that takes s2d_sprite_vertex's fields and samples through the library's selection. */
s2d_program_desc sampling_program_desc(void);

s2d_sprite sprite_over(s2d_context *gc, s2d_texture texture, s2d_rect rect);

/* Four corners in order around `rect`, and the six indices for those that start at vertex `first`. */
void write_corners(s2d_sprite_vertex *out, s2d_rect rect, s2d_color color, size_t texindex);
void write_indices(uint32_t *out, size_t first);

/* One append each. The first takes the layout of plain_program_desc, which at 12 bytes is the geometry program's. */
void append_plain_box(s2d_context *gc, size_t stride, s2d_rect rect, s2d_color color);
void append_columns(s2d_context *gc, const s2d_texture *textures, size_t count, float height);

/* Checks that column i is numbered_color(i). */
#define expect_numbered_columns(gc, count, height) check_numbered_columns(gc, count, height, __FILE__, __LINE__)

/* Checks the top left of the target against rows of letters, split by '/', each for a square of `size` pixels:
 * Red, Green, Blue, Yellow, Magenta, Cyan, White, '.' for black and '_' for transparent. */
#define expect_cells(gc, size, rows) check_cells(gc, size, rows, __FILE__, __LINE__)

/* Checks that the target is black but for this box. */
#define expect_only(gc, x, y, width, height, color) check_only(gc, x, y, width, height, color, __FILE__, __LINE__)

#define expect_flushes(gc, reason, count) assert_int_equal(s2d_get_stats(gc).flushes[reason], count)

void check_numbered_columns(s2d_context *gc, size_t count, int height, const char *file, int line);
void check_cells(s2d_context *gc, int size, const char *rows, const char *file, int line);
void check_only(s2d_context *gc, int x, int y, int width, int height, s2d_color color, const char *file, int line);

#endif
