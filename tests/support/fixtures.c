#include "support/fixtures.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COLUMNS = 256, MAX_STRIDE = 256 };

s2d_program program_from(s2d_context *gc, const s2d_program_desc *desc) {
    const s2d_program program = s2d_program_create(gc, desc);
    expect_no_error(gc);
    return program;
}

s2d_effect effect_from(s2d_context *gc, const char *effect_source) {
    return s2d_effect_create(gc, program_from(gc, &(s2d_program_desc){.effect_source = effect_source}));
}

s2d_texture texture_from(s2d_context *gc, int width, int height, const s2d_color *pixels, s2d_filter filter) {
    const s2d_texture texture = s2d_texture_create(
        gc, &(s2d_texture_desc){.width = width, .height = height, .pixels = pixels, .filter = filter});
    assert_int_not_equal(texture.id, 0);
    return texture;
}

s2d_texture noise_texture(s2d_context *gc, random_source *random, s2d_texture_desc desc) {
    const size_t count = (size_t)desc.width * (size_t)desc.height;
    s2d_color *pixels = malloc(count * sizeof *pixels);
    for (size_t i = 0; pixels && i < count; i++)
        pixels[i] = random_color(random);
    desc.pixels = pixels;
    const s2d_texture texture = s2d_texture_create(gc, &desc);
    free(pixels);
    assert_int_not_equal(texture.id, 0);
    return texture;
}

s2d_texture four_color_texture(s2d_context *gc) {
    return texture_from(gc, 2, 2, (s2d_color[]){RED, GREEN, BLUE, WHITE}, S2D_FILTER_NEAREST);
}

s2d_color numbered_color(size_t number) {
    const uint8_t red = (uint8_t)(number * 16);
    return RGB(red, (uint8_t)(255 - red), (uint8_t)(number / 16 * 8));
}

void make_numbered_textures(s2d_context *gc, s2d_texture *out, size_t count) {
    for (size_t i = 0; i < count; i++)
        out[i] = solid_texture(gc, numbered_color(i));
}

s2d_program_desc plain_program_desc(size_t stride) {
    return (s2d_program_desc){
        .vertex_source = PLAIN_VERTEX_SOURCE,
        .fragment_source = PLAIN_FRAGMENT_SOURCE,
        .attributes = {{"position", S2D_FORMAT_FLOAT2, 0},
                       {"color", S2D_FORMAT_UBYTE4_NORM, stride - sizeof(s2d_color)}},
        .stride = stride,
    };
}

s2d_program_desc sampling_program_desc(void) {
    return (s2d_program_desc){
        .vertex_source = "in vec2 position, texcoord;\nin vec4 color;\nin int texindex;\nuniform mat4 s2d_mvp;\n"
                         "out vec2 v_uv;\nout vec4 v_color;\nflat out int v_texindex;\n"
                         "void main() {\n"
                         "    gl_Position = s2d_mvp * vec4(position, 0.0, 1.0);\n"
                         "    gl_PointSize = 1.0;\n"
                         "    v_uv = texcoord, v_color = color, v_texindex = texindex;\n"
                         "}\n",
        .fragment_source = "#include <simple2d/textures.glsl>\n"
                           "in vec2 v_uv;\nin vec4 v_color;\nflat in int v_texindex;\nout vec4 frag_color;\n"
                           "void main() { frag_color = v_color * s2d_sample(v_texindex, v_uv); }\n",
        .attributes = {{"position", S2D_FORMAT_FLOAT2, offsetof(s2d_sprite_vertex, position)},
                       {"texcoord", S2D_FORMAT_FLOAT2, offsetof(s2d_sprite_vertex, texcoord)},
                       {"color", S2D_FORMAT_UBYTE4_NORM, offsetof(s2d_sprite_vertex, color)},
                       {"texindex", S2D_FORMAT_TEXINDEX, offsetof(s2d_sprite_vertex, texindex)}},
        .stride = sizeof(s2d_sprite_vertex),
    };
}

s2d_sprite sprite_over(s2d_context *gc, s2d_texture texture, s2d_rect rect) {
    s2d_sprite sprite = s2d_sprite_of(gc, texture);
    sprite.position = VEC2(rect.x, rect.y);
    sprite.size = VEC2(rect.w, rect.h);
    return sprite;
}

void write_corners(s2d_sprite_vertex *out, s2d_rect rect, s2d_color color, size_t texindex) {
    static const s2d_vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (size_t i = 0; i < COUNT(corners); i++)
        out[i] = (s2d_sprite_vertex){.position = {rect.x + corners[i].x * rect.w, rect.y + corners[i].y * rect.h},
                                     .texcoord = corners[i],
                                     .color = color,
                                     .texindex = (uint8_t)texindex};
}

void write_indices(uint32_t *out, size_t first) {
    static const uint32_t pattern[] = {0, 1, 2, 2, 3, 0};
    for (size_t i = 0; i < COUNT(pattern); i++)
        out[i] = (uint32_t)first + pattern[i];
}

void append_plain_box(s2d_context *gc, size_t stride, s2d_rect rect, s2d_color color) {
    s2d_sprite_vertex corners[4];
    uint32_t indices[6];
    uint8_t bytes[4 * MAX_STRIDE] = {0};
    assert_in_range(stride, sizeof(s2d_geometry_vertex), MAX_STRIDE);
    write_corners(corners, rect, color, 0);
    write_indices(indices, 0);
    for (size_t i = 0; i < 4; i++) {
        memcpy(bytes + i * stride, &corners[i].position, sizeof(s2d_vec2));
        memcpy(bytes + (i + 1) * stride - sizeof color, &color, sizeof color);
    }
    s2d_append_render_data(
        gc, &(s2d_render_data){
                .vertices = bytes, .vertex_count = 4, .stride = stride, .indices = indices, .index_count = 6});
}

void append_columns(s2d_context *gc, const s2d_texture *textures, size_t count, float height) {
    s2d_sprite_vertex vertices[4 * MAX_COLUMNS];
    uint32_t indices[6 * MAX_COLUMNS];
    assert_in_range(count, 1, MAX_COLUMNS);
    for (size_t i = 0; i < count; i++) {
        write_corners(vertices + 4 * i, RECT((float)i, 0, 1, height), WHITE, i);
        write_indices(indices + 6 * i, 4 * i);
    }
    s2d_append_render_data(gc, &(s2d_render_data){vertices, 4 * count, sizeof vertices[0], indices, 6 * count,
                                                  .textures = textures, .texture_count = count});
}

void check_numbered_columns(s2d_context *gc, size_t count, int height, const char *file, int line) {
    for (size_t i = 0; i < count; i++)
        check_area(gc, (int)i, 0, 1, height, numbered_color(i), 0, file, line);
}

static s2d_color color_of(char letter) {
    const uint8_t red = strchr("RYMW", letter) ? 255 : 0;
    const uint8_t green = strchr("GYCW", letter) ? 255 : 0;
    const uint8_t blue = strchr("BMCW", letter) ? 255 : 0;
    return RGBA(red, green, blue, letter == '_' ? 0 : 255);
}

void check_cells(s2d_context *gc, int size, const char *rows, const char *file, int line) {
    for (int x = 0, y = 0; *rows; rows++)
        if (*rows == '/')
            x = 0, y++;
        else
            check_area(gc, x++ * size, y * size, size, size, color_of(*rows), 0, file, line);
}

void check_only(s2d_context *gc, int x, int y, int width, int height, s2d_color color, const char *file, int line) {
    s2d_image actual = take_picture(gc);
    s2d_image expected = take_picture(gc);
    for (int i = 0; i < actual.width * actual.height; i++) {
        const int across = i % actual.width - x;
        const int down = i / actual.width - y;
        expected.pixels[i] = across >= 0 && across < width && down >= 0 && down < height ? color : BLACK;
    }
    check_pictures(gc, &actual, &expected, 0, file, line);
    free_picture(&actual);
    free_picture(&expected);
}
