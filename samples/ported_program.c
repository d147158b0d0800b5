/* Another engine's sprite batch, with its shaders and its vertex as they were: 48 textures through its own 16 samplers.
 */
#include <math.h>
#include <stddef.h>

#include <simple2d/simple2d.h>

enum { COLUMNS = 12, ROWS = 4, CARDS = COLUMNS * ROWS, SIDE = 64 };

typedef struct {
    float position[3], texcoord[2], color[4], texindex;
} vertex;

static const char vertex_source[] = "#version 330 core\n"
                                    "layout(location = 0) in vec3 Position;\n"
                                    "layout(location = 1) in vec2 Texcoord;\n"
                                    "layout(location = 2) in vec4 Color;\n"
                                    "layout(location = 3) in float Texindex;\n"
                                    "uniform mat4x4 MVPMatrix;\n"
                                    "out vec2 uv;\n"
                                    "out vec4 tint;\n"
                                    "flat out int slot;\n"
                                    "void main() {\n"
                                    "    gl_Position = MVPMatrix * vec4(Position, 1.0f);\n"
                                    "    uv = Texcoord;\n"
                                    "    tint = Color;\n"
                                    "    slot = int(Texindex);\n"
                                    "}\n";

#define CASE(n) "    case " #n ": gl_FragColor = texture(Texture" #n ", uv) * tint; break;\n"

/* clang-format off */
static const char fragment_source[] =
    "#version 330 core\n"
    "in vec2 uv;\n"
    "in vec4 tint;\n"
    "flat in int slot;\n"
    "uniform sampler2D Texture0, Texture1, Texture2, Texture3, Texture4, Texture5, Texture6, Texture7;\n"
    "uniform sampler2D Texture8, Texture9, Texture10, Texture11, Texture12, Texture13, Texture14, Texture15;\n"
    "void main() {\n"
    "    switch (slot) {\n"
    CASE(0) CASE(1) CASE(2) CASE(3) CASE(4) CASE(5) CASE(6) CASE(7)
    CASE(8) CASE(9) CASE(10) CASE(11) CASE(12) CASE(13) CASE(14) CASE(15)
    "    }\n"
    "}\n";
/* clang-format on */

/* A flower with its own hue and number of petals. */
static s2d_texture make_flower(s2d_context *gc, int number) {
    s2d_color pixels[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const s2d_vec2 from_center = {(float)x + 0.5F - SIDE / 2.0F, (float)y + 0.5F - SIDE / 2.0F};
            const float radius = hypotf(from_center.x, from_center.y);
            const float petal = fabsf(cosf(atan2f(from_center.y, from_center.x) * (float)(5 + number % 5) / 2));
            const s2d_color color = s2d_color_from_hsv((float)number / CARDS, 0.9F - radius / 50, 1);
            pixels[y][x] = s2d_color_mix(s2d_rgb(0xFFF0B0), color, fminf(fmaxf(radius - 7, 0), 1));
            pixels[y][x].a = (uint8_t)(255 * fminf(fmaxf(18 + 13 * petal - radius, 0), 1));
        }
    }
    return s2d_texture_create(gc, &(s2d_texture_desc){.width = SIDE, .height = SIDE, .pixels = pixels[0]});
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "A ported program"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_program_desc desc = {
        .vertex_source = vertex_source,
        .fragment_source = fragment_source,
        .attributes = {{"Position", S2D_FORMAT_FLOAT3, offsetof(vertex, position)},
                       {"Texcoord", S2D_FORMAT_FLOAT2, offsetof(vertex, texcoord)},
                       {"Color", S2D_FORMAT_FLOAT4, offsetof(vertex, color)},
                       {"Texindex", S2D_FORMAT_TEXINDEX_FLOAT, offsetof(vertex, texindex)}},
        .stride = sizeof(vertex),
        .mvp_name = "MVPMatrix",
        .textures_name = "Texture",
    };
    const s2d_program program = s2d_program_create(gc, &desc);
    s2d_texture flowers[CARDS];
    for (int i = 0; i < CARDS; i++)
        flowers[i] = make_flower(gc, i);

    while (s2d_window_begin_frame(window)) {
        s2d_clear(gc, s2d_rgb(0x16281F));
        s2d_push_camera(gc, &(s2d_camera){.position = {640, 360}, .size = {1280, 720}});
        s2d_set_program(gc, program);
        for (int i = 0; i < CARDS; i++) {
            const int row = i / COLUMNS;
            const float phase = (float)s2d_window_time(window) + (float)i * 0.52F;
            const s2d_vec2 center = {90 + (float)(i % COLUMNS) * 100, 135 + (float)row * 150 + 22 * sinf(phase * 2)};
            const s2d_vec2 arm = {66 * cosf(phase), 66 * sinf(phase)};
            const vertex corners[] = {
                {{center.x + arm.x, center.y + arm.y, 0}, {0, 0}, {1, 1, 1, 1}, 0},
                {{center.x - arm.y, center.y + arm.x, 0}, {1, 0}, {1, 1, 1, 1}, 0},
                {{center.x - arm.x, center.y - arm.y, 0}, {1, 1}, {1, 1, 1, 1}, 0},
                {{center.x + arm.y, center.y - arm.x, 0}, {0, 1}, {1, 1, 1, 1}, 0},
            };
            s2d_append_render_data(gc, &(s2d_render_data){.vertices = corners,
                                                          .vertex_count = 4,
                                                          .stride = sizeof(vertex),
                                                          .indices = (const uint32_t[]){0, 1, 2, 0, 2, 3},
                                                          .index_count = 6,
                                                          .textures = &flowers[i],
                                                          .texture_count = 1});
        }
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
