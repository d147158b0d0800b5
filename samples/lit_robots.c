/* Outlined, normal-mapped robots from a trimmed and turned sheet: mirrored or tumbling, each is lit from the lamps'
 * side. */
#include <math.h>

#include <simple2d/simple2d.h>

#include "support/scatter.h"

enum { POSES = 8, CELL = 160, ROBOTS = 18, COLUMNS = 6, LAMPS = 2 };

static const char effect_source[] =
    "uniform sampler2D normals;\n"
    "uniform vec2 lamps[2];\n"
    "uniform vec3 lamp_colors[2];\n"
    "vec4 effect(vec4 color, vec2 uv) {\n"
    "    vec4 texel = s2d_texel(uv);\n"
    "    vec3 normal = texture(normals, uv).xyz * 2.0 - 1.0;\n"
    "    normal.xy = s2d_sprite_axes * vec2(normal.x, -normal.y); // the map's green points up\n"
    "    vec3 lit = texel.rgb * vec3(0.2, 0.2, 0.3) * (1.3 - s2d_sprite_uv.y);\n"
    "    for (int i = 0; i < 2; i++) {\n"
    "        vec3 way = vec3(lamps[i] - s2d_world_position, 110.0), toward = normalize(way);\n"
    "        float shine = pow(max(dot(normal, normalize(toward + vec3(0, 0, 1))), 0.0), 40.0);\n"
    "        lit += lamp_colors[i] * (texel.rgb * max(dot(normal, toward), 0.0) + 0.5 * shine)\n"
    "               * 1.5 / (1.0 + dot(way, way) / 300000.0);\n"
    "    }\n"
    "    float outline = 0.0;\n"
    "    for (float angle = 0.0; angle < 6.28; angle += 0.5236)\n"
    "        outline += s2d_texel(uv + 3.0 * vec2(cos(angle), sin(angle)) / s2d_texture_size).a;\n"
    "    return vec4(mix(color.rgb, lit, texel.a), min(outline + texel.a, 1.0));\n"
    "}\n";

/* A round rod between two points, which stands `depth` out of the picture. */
typedef struct {
    s2d_vec2 from, to;
    float radius, depth;
    uint32_t rgb;
} limb;

typedef struct {
    s2d_color color, normal;
} texel;

static texel shade(const limb *limbs, size_t count, s2d_vec2 at) {
    texel front = {S2D_TRANSPARENT, {128, 128, 255, 255}};
    float highest = -100;
    float cover = 0;
    for (const limb *rod = limbs; rod < limbs + count; rod++) {
        const s2d_vec2 along = {rod->to.x - rod->from.x, rod->to.y - rod->from.y};
        const s2d_vec2 offset = {at.x - rod->from.x, at.y - rod->from.y};
        const float projection = (offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y);
        const float share = fminf(fmaxf(projection, 0), 1);
        const s2d_vec2 out = {(offset.x - along.x * share) / rod->radius, (offset.y - along.y * share) / rod->radius};
        const float inside = (1 - hypotf(out.x, out.y)) * rod->radius + 0.5F;
        const float rise = sqrtf(fmaxf(1 - out.x * out.x - out.y * out.y, 0));
        cover = fmaxf(cover, fminf(inside, 1));
        if (inside > 0 && rod->depth + rise * rod->radius > highest) {
            highest = rod->depth + rise * rod->radius;
            front.color = s2d_rgb(rod->rgb);
            front.normal = (s2d_color){(uint8_t)(128 + 100 * out.x), (uint8_t)(128 - 100 * out.y),
                                       (uint8_t)(140 + 115 * rise), 255};
        }
    }
    front.color.a = (uint8_t)(255 * cover);
    return front;
}

static void draw_pose(int pose, texel out[CELL][CELL]) {
    const float swing = 20 * sinf((float)pose / POSES * 6.2832F);
    const float bob = fabsf(swing) / 5;
    const limb limbs[] = {
        {{78, 78 + bob}, {78 + swing, 104}, 7, -20, 0x8890A8},    {{78, 108}, {78 - swing, 140}, 8, -20, 0x8890A8},
        {{78 - swing, 144}, {90 - swing, 144}, 8, -15, 0xB85840}, {{78, 108}, {78 + swing, 140}, 8, 4, 0xB8C0D8},
        {{78 + swing, 144}, {90 + swing, 144}, 8, 8, 0xF07850},   {{54, 76 + bob}, {54, 96 + bob}, 11, 0, 0xF8C858},
        {{78, 82 + bob}, {78, 96 + bob}, 21, 0, 0xF07850},        {{76, 80 + bob}, {76 - swing, 106}, 7, 22, 0xE8ECF8},
        {{76, 44 + bob}, {86, 44 + bob}, 24, 4, 0xE8ECF8},        {{88, 44 + bob}, {104, 44 + bob}, 9, 24, 0x30B8D0},
        {{70, 22 + bob}, {62, 8 + bob}, 2.5F, 0, 0xB8C0D8},       {{61, 7 + bob}, {62, 7 + bob}, 5, 2, 0xF8C858},
    };
    for (int y = 0; y < CELL; y++)
        for (int x = 0; x < CELL; x++)
            out[y][x] = shade(limbs, sizeof limbs / sizeof *limbs, (s2d_vec2){(float)x + 0.5F, (float)y + 0.5F});
}

/* As a packer does it: each pose is trimmed, every other one is turned, and both sheets have the same layout. */
static s2d_texture pack_sheets(s2d_context *gc, s2d_frame frames[POSES]) {
    static texel picture[CELL][CELL];
    static s2d_color colors[CELL][POSES * CELL], normals[CELL][POSES * CELL];
    for (int pose = 0, used = 0; pose < POSES; pose++) {
        draw_pose(pose, picture);
        int left = CELL, top = CELL, right = 0, bottom = 0;
        for (int i = 0; i < CELL * CELL; i++) {
            if (picture[i / CELL][i % CELL].color.a > 0) {
                left = i % CELL < left ? i % CELL : left;
                right = i % CELL >= right ? i % CELL + 1 : right;
                top = top == CELL ? i / CELL : top;
                bottom = i / CELL + 1;
            }
        }
        const bool turned = pose % 2;
        const int width = turned ? bottom - top : right - left;
        const int height = turned ? right - left : bottom - top;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                const texel from = turned ? picture[bottom - 1 - x][left + y] : picture[top + y][left + x];
                colors[y][used + x] = from.color;
                normals[y][used + x] = from.normal;
            }
        }
        frames[pose] = (s2d_frame){.source = {(float)used, 0, (float)width, (float)height},
                                   .trim = {(float)left, (float)top, (float)(right - left), (float)(bottom - top)},
                                   .size = {CELL, CELL},
                                   .origin = {0.5F, 0.5F},
                                   .rotated = turned};
        used += width;
    }
    s2d_texture_desc desc = {.width = POSES * CELL, .height = CELL, .pixels = colors[0]};
    const s2d_texture sheet = s2d_texture_create(gc, &desc);
    for (int pose = 0; pose < POSES; pose++)
        frames[pose].texture = sheet;
    desc.pixels = normals[0];
    desc.alpha = S2D_ALPHA_DATA;
    return s2d_texture_create(gc, &desc);
}

int main(void) {
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.title = "Lit robots"});
    if (!window)
        return 1;
    s2d_context *gc = s2d_window_context(window);
    const s2d_program_desc desc = {.effect_source = effect_source, .padding = 4, .label = "lit"};
    const s2d_effect lit = s2d_effect_create(gc, s2d_program_create(gc, &desc));
    const s2d_color lamp_colors[LAMPS] = {s2d_rgb(0xFFD090), s2d_rgb(0x5888FF)};
    s2d_frame frames[POSES];
    s2d_effect_set_texture(gc, lit, "normals", pack_sheets(gc, frames));
    s2d_effect_set_color(gc, lit, "lamp_colors[0]", lamp_colors[0]);
    s2d_effect_set_color(gc, lit, "lamp_colors[1]", lamp_colors[1]);

    while (s2d_window_begin_frame(window)) {
        const float time = (float)s2d_window_time(window);
        const s2d_vec2 orbit = {380 * cosf(time * 0.6F), 115 + 100 * sinf(time * 1.1F)};
        const s2d_vec2 lamps[LAMPS] = {{640 - orbit.x, 360 - orbit.y}, {640 + orbit.x, 360 + orbit.y}};
        s2d_effect_set_array(gc, lit, "lamps", S2D_UNIFORM_VEC2, lamps, LAMPS);
        s2d_clear(gc, s2d_rgb(0x14142A));
        s2d_push_camera(gc, &(s2d_camera){.position = {640, 360}, .size = {1280, 720}});
        for (int i = 0; i < LAMPS; i++) {
            s2d_color glow = lamp_colors[i];
            glow.a = 70;
            s2d_draw_shadow(gc, (s2d_rect){lamps[i].x - 200, lamps[i].y - 200, 400, 400}, 200, 320, glow);
        }
        s2d_set_effect(gc, lit);
        for (int i = 0; i < ROBOTS; i++) {
            const int row = i / COLUMNS;
            const s2d_vec2 at = {140 + (float)(i % COLUMNS) * 200, 130 + (float)row * 230};
            const float tumble = row == 1 ? time * scatter(i, 0, -1, 1) + (float)i : 0;
            s2d_sprite robot = s2d_frame_sprite(frames[((int)(time * 12) + i * 3) % POSES], at,
                                                (s2d_vec2){(i + row) % 2 ? -1.2F : 1.2F, 1.2F}, tumble);
            robot.color = s2d_color_from_hsv((float)i / ROBOTS, 0.55F, 1);
            s2d_draw_sprite(gc, &robot);
        }
        s2d_reset_program(gc);
        for (int i = 0; i < LAMPS; i++)
            s2d_fill_circle(gc, lamps[i], 12, s2d_color_mix(lamp_colors[i], S2D_WHITE, 0.6F));
        s2d_pop_camera(gc);
        s2d_window_end_frame(window);
    }
    s2d_window_destroy(window);
    return 0;
}
