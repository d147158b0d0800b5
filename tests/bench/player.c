#include "bench/player.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench/game_player.h"

/* A bulk call takes as many sprites as stay in the cache, as SDL's does. */
enum { RUN_SPRITES = 256 };

typedef struct {
    s2d_vec2 position;
    s2d_vec4 color;
} custom_vertex;

struct player {
    s2d_context *gc;
    const scene *scene;
    way how;
    s2d_texture textures[1 + MAX_TEXTURES];
    s2d_rect sources[MAX_CELLS];
    s2d_sprite *sprites; /* prebuilt */
    s2d_animation animations[ANIMATIONS];
    s2d_sprite_list list;
    game game;
    s2d_effect effect, other_effect;
    s2d_uniform tint;
    s2d_particles particles;
    s2d_emitter emitter;
    s2d_font font;
    s2d_mesh mesh;
    s2d_program program;
    size_t stride, vertices_per_quad;
    uint8_t *vertices, *copy;
    uint32_t *indices;
};

bool player_plays(const scene_spec *spec, way how) {
    switch (spec->kind) {
    case SCENE_SPRITES:
    case SCENE_PARAMS:
        return true;
    case SCENE_BOXES:
    case SCENE_BLENDS:
    case SCENE_UNIFORM:
    case SCENE_EFFECTS:
    case SCENE_ANIMATED:
    case SCENE_PREBUILT:
    case SCENE_SORTED:
    case SCENE_GAME:
    case SCENE_CIRCLES:
    case SCENE_TEXT:
        return how == WAY_CALLS;
    default:
        return how == WAY_BULK;
    }
}

static s2d_sprite *load(s2d_context *gc, const scene *s, s2d_texture textures[1 + MAX_TEXTURES]) {
    for (int i = 0; i < s->spec.texture_count; i++)
        textures[1 + i] = s2d_texture_create(
            gc, &(s2d_texture_desc){.width = s->spec.texture_size,
                                    .height = s->spec.texture_size,
                                    .pixels = scene_texels(s, i),
                                    .filter = s->spec.nearest ? S2D_FILTER_NEAREST : S2D_FILTER_LINEAR});
    s2d_sprite *sprites = must_allocate(s->count, sizeof *sprites);
    for (size_t i = 0; i < s->count; i++) {
        sprites[i] = s->items[i];
        sprites[i].texture = textures[s->items[i].texture.id];
    }
    return sprites;
}

s2d_sprite *load_sprites(s2d_context *gc, const scene *s) {
    s2d_texture textures[1 + MAX_TEXTURES] = {{0}};
    return load(gc, s, textures);
}

s2d_sheet load_packed_sheet(s2d_context *gc, const scene *s, s2d_texture texture) {
    enum { MOST_FRAME_BYTES = 320 };
    char *json = must_allocate(MAX_CELLS, MOST_FRAME_BYTES);
    size_t length = 0;
    for (int i = 0; i < MAX_CELLS; i++) {
        const sheet_cell *c = &s->cells[i];
        length += (size_t)snprintf(
            json + length, MOST_FRAME_BYTES,
            "%s\"%d\":{\"frame\":{\"x\":%g,\"y\":%g,\"w\":%g,\"h\":%g},\"rotated\":%s,\"trimmed\":true,"
            "\"spriteSourceSize\":{\"x\":%g,\"y\":%g,\"w\":%g,\"h\":%g},\"sourceSize\":{\"w\":%d,\"h\":%d},"
            "\"pivot\":{\"x\":0.5,\"y\":0.5}}%s",
            i == 0 ? "{\"frames\":{" : ",", i, c->source.x, c->source.y, c->trim.w, c->trim.h,
            c->rotated ? "true" : "false", c->trim.x, c->trim.y, c->trim.w, c->trim.h, SHEET_CELL, SHEET_CELL,
            i == MAX_CELLS - 1 ? "}}" : "");
    }
    const s2d_sheet sheet = s2d_sheet_load_memory(gc, json, length, texture);
    free(json);
    return sheet;
}

static inline s2d_sprite animate(const player *p, const entity *e, uint32_t frame) {
    const s2d_frame shown = s2d_animation_frame(p->gc, p->animations[e->cell], entity_age(e, frame));
    return s2d_frame_sprite(shown, (s2d_vec2){e->x, e->y}, (s2d_vec2){entity_direction(e), 1}, 0);
}

static void load_animations(player *p) {
    const s2d_sheet sheet = load_packed_sheet(p->gc, p->scene, p->textures[1]);
    for (size_t i = 0; i < ANIMATIONS; i++)
        p->animations[i] = s2d_sheet_add_animation(p->gc, sheet,
                                                   &(s2d_animation_desc){.first = i * ANIMATION_FRAMES,
                                                                         .count = ANIMATION_FRAMES,
                                                                         .frame_seconds = ANIMATION_FRAME_SECONDS});
    for (size_t i = 0; i < p->scene->count; i++) {
        p->sprites[i] = animate(p, &p->scene->entities[i], 1);
        p->sprites[i].color = entity_color(&p->scene->entities[i]);
    }
}

static s2d_effect make_effect(s2d_context *gc, const char *source) {
    return s2d_effect_create(gc, s2d_program_create(gc, &(s2d_program_desc){.effect_source = source}));
}

s2d_effect make_params_effect(s2d_context *gc) {
    return make_effect(gc, "vec4 effect(vec4 color, vec2 uv) { return s2d_texel(uv) * s2d_params; }");
}

s2d_effect make_uniform_effect(s2d_context *gc) {
    return make_effect(gc, "uniform vec4 tint; vec4 effect(vec4 color, vec2 uv) { return s2d_texel(uv) * tint; }");
}

s2d_particles make_particles(s2d_context *gc, const s2d_sprite *look, size_t count, s2d_emitter *emitter) {
    const s2d_particles particles = s2d_particles_create(gc, &(s2d_particles_desc){
                                                                 .capacity = count,
                                                                 .texture = look->texture,
                                                                 .lifetime = 2,
                                                                 .lifetime_variation = 0.5F,
                                                                 .gravity = {0, 8},
                                                                 .rotation_variation = FULL_TURN / 2,
                                                                 .spin_variation = 3,
                                                                 .start_size = look->size.x * 1.1F,
                                                                 .end_size = look->size.x * 0.9F,
                                                                 .start_color = S2D_YELLOW,
                                                                 .end_color = {255, 0, 0, 128},
                                                             });
    *emitter = (s2d_emitter){.position = {SCREEN_WIDTH / 2.0F, SCREEN_HEIGHT / 2.0F},
                             .position_variation = {SCREEN_WIDTH / 2.0F - 80, SCREEN_HEIGHT / 2.0F - 80},
                             .velocity_variation = {20, 20},
                             .rate = (float)count * 0.55F};
    for (int i = 0; i < 40; i++)
        s2d_particles_update(gc, particles, emitter, 0.1F);
    return particles;
}

static s2d_program make_custom_program(s2d_context *gc) {
    return s2d_program_create(
        gc, &(s2d_program_desc){
                .vertex_source = "uniform mat4 s2d_mvp; in vec2 position; in vec4 color; out vec4 tint;"
                                 "void main() { gl_Position = s2d_mvp * vec4(position, 0.0, 1.0); tint = color; }",
                .fragment_source = "in vec4 tint; out vec4 frag_color; void main() { frag_color = tint; }",
                .attributes = {{"position", S2D_FORMAT_FLOAT2, offsetof(custom_vertex, position)},
                               {"color", S2D_FORMAT_FLOAT4, offsetof(custom_vertex, color)}},
                .stride = sizeof(custom_vertex),
            });
}

static void build_vertices(player *p) {
    static const size_t strides[] = {sizeof(s2d_sprite_vertex), sizeof(s2d_geometry_vertex), sizeof(custom_vertex)};
    const scene_spec *spec = &p->scene->spec;
    p->program = spec->layout == LAYOUT_CUSTOM     ? make_custom_program(p->gc)
                 : spec->layout == LAYOUT_GEOMETRY ? s2d_geometry_program(p->gc)
                                                   : s2d_sprite_program(p->gc);
    p->stride = strides[spec->layout];
    p->vertices_per_quad = spec->indexed ? 4 : 6;
    p->indices = quad_indices((size_t)spec->quads_per_append);
    p->vertices = must_allocate(p->scene->count, p->vertices_per_quad * p->stride);
    p->copy = must_allocate(p->scene->count, p->vertices_per_quad * p->stride + 6 * sizeof *p->indices);
    uint8_t *out = p->vertices;
    for (size_t item = 0; item < p->scene->count; item++) {
        s2d_sprite_vertex quad[4];
        scene_quad(p->scene, item, quad);
        for (size_t i = 0; i < p->vertices_per_quad; i++, out += p->stride) {
            const s2d_sprite_vertex *corner = &quad[spec->indexed ? i : p->indices[i]];
            const s2d_geometry_vertex geometry = {corner->position, corner->color};
            const custom_vertex custom = {corner->position, s2d_color_to_floats(corner->color)};
            const void *const layouts[] = {corner, &geometry, &custom};
            memcpy(out, layouts[spec->layout], p->stride);
        }
    }
}

player *player_create(s2d_context *gc, const scene *s, way how) {
    player *p = must_allocate(1, sizeof *p);
    *p = (player){.gc = gc, .scene = s, .how = how};
    p->sprites = load(gc, s, p->textures);
    for (size_t i = 0; i < MAX_CELLS; i++)
        p->sources[i] = s->cells[i].source;
    const scene_kind kind = s->spec.kind;
    if (is_animated(kind))
        load_animations(p);
    if (kind == SCENE_GAME)
        p->game = game_create(gc, s, p->textures);
    if (kind == SCENE_SORTED)
        p->list = s2d_sprite_list_create(gc, S2D_SORT_Y);
    if (kind == SCENE_EFFECTS) {
        p->effect = make_effect(gc, "vec4 effect(vec4 color, vec2 uv) { return s2d_texel(uv) * color; }");
        p->other_effect = make_effect(gc, "vec4 effect(vec4 color, vec2 uv) { return (s2d_texel(uv) * color).bgra; }");
    }
    if (kind == SCENE_PARAMS || kind == SCENE_UNIFORM)
        p->effect = kind == SCENE_PARAMS ? make_params_effect(gc) : make_uniform_effect(gc);
    if (kind == SCENE_UNIFORM)
        p->tint = s2d_effect_find_uniform(gc, p->effect, "tint");
    if (kind == SCENE_PARTICLES)
        p->particles = make_particles(gc, p->sprites, s->count, &p->emitter);
    if (kind == SCENE_TEXT)
        p->font = s2d_font_load(gc, s->font_path);
    if (kind == SCENE_APPEND || kind == SCENE_MEMCPY)
        build_vertices(p);
    if (kind == SCENE_MESH || kind == SCENE_MESH_OF_SCREEN) {
        s2d_begin_mesh(gc);
        for (size_t i = 0; i < s->count; i++)
            if (kind == SCENE_MESH || entity_is_visible(&s->entities[i]))
                s2d_draw_sprite(gc, &p->sprites[i]);
        p->mesh = s2d_end_mesh(gc);
    }
    return p;
}

void player_destroy(player *p) {
    free(p->sprites);
    free(p->vertices);
    free(p->copy);
    free(p->indices);
    free(p);
}

static void append_or_copy(const player *p) {
    const scene_spec *spec = &p->scene->spec;
    const size_t step = (size_t)spec->quads_per_append;
    uint8_t *out = p->copy;
    s2d_set_program(p->gc, p->program);
    for (size_t first = 0; first < p->scene->count; first += step) {
        const size_t quads = p->scene->count - first < step ? p->scene->count - first : step;
        const s2d_render_data data = {
            .vertices = p->vertices + first * p->vertices_per_quad * p->stride,
            .vertex_count = quads * p->vertices_per_quad,
            .stride = p->stride,
            .indices = spec->indexed ? p->indices : NULL,
            .index_count = spec->indexed ? quads * 6 : 0,
            .textures = spec->layout == LAYOUT_SPRITE ? &p->sprites->texture : NULL,
            .texture_count = spec->layout == LAYOUT_SPRITE,
        };
        if (spec->kind == SCENE_APPEND) {
            s2d_append_render_data(p->gc, &data);
            continue;
        }
        memcpy(out, data.vertices, data.vertex_count * data.stride);
        out += data.vertex_count * data.stride;
        memcpy(out, p->indices, data.index_count * sizeof *p->indices);
        out += data.index_count * sizeof *p->indices;
    }
}

/* A literal in the call, as a game writes it. */
#define SPRITE_OF(e, ...)                                                                                              \
    ((s2d_sprite){.texture = p->textures[(e)->texture],                                                                \
                  .position = {(e)->x, (e)->y},                                                                        \
                  .size = {(e)->width, (e)->height},                                                                   \
                  .source = p->sources[(e)->cell],                                                                     \
                  .color = {(e)->red, (e)->green, (e)->blue, (e)->alpha},                                              \
                  __VA_ARGS__})
#define UPRIGHT(e) SPRITE_OF(e, .additive = (uint8_t)(255 * (e)->glows))
#define TURNED(e) SPRITE_OF(e, .origin = {0.5F, 0.5F}, .rotation = (e)->radians)

static void draw_runs(const player *p) {
    const scene_spec spec = p->scene->spec;
    const entity *const end = p->scene->entities + p->scene->count;
    s2d_sprite run[RUN_SPRITES];
    s2d_vec4 tints[RUN_SPRITES];
    for (const entity *e = p->scene->entities; e < end;) {
        size_t count = 0;
        for (; e < end && count < RUN_SPRITES; e++) {
            if (spec.kind == SCENE_PARAMS)
                tints[count] = entity_tint(e);
            if (spec.rotated)
                run[count++] = TURNED(e);
            else
                run[count++] = UPRIGHT(e);
        }
        if (spec.kind == SCENE_PARAMS)
            s2d_draw_sprites_with_params(p->gc, run, tints, count);
        else
            s2d_draw_sprites(p->gc, run, count);
    }
}

static void draw_characters(const player *p, uint32_t frame) {
    const entity *e = p->scene->entities;
    const entity *const end = e + p->scene->count;
    if (!p->scene->spec.by_frames)
        for (; e < end; e++)
            s2d_draw_animation(p->gc, p->animations[e->cell], entity_age(e, frame), (s2d_vec2){e->x, e->y},
                               (s2d_vec2){entity_direction(e), 1}, entity_color(e));
    for (; e < end; e++) {
        s2d_sprite sprite = animate(p, e, frame);
        sprite.color = entity_color(e);
        s2d_draw_sprite(p->gc, &sprite);
    }
}

static void draw_in_bulk(const player *p) {
    s2d_context *gc = p->gc;
    const size_t count = p->scene->count;
    switch (p->scene->spec.kind) {
    case SCENE_PARTICLES:
        s2d_particles_update(gc, p->particles, &p->emitter, FRAME_SECONDS);
        s2d_draw_particles(gc, p->particles);
        break;
    case SCENE_APPEND:
    case SCENE_MEMCPY:
        append_or_copy(p);
        break;
    case SCENE_MESH:
    case SCENE_MESH_OF_SCREEN:
        s2d_draw_mesh(gc, p->mesh);
        break;
    case SCENE_POLYLINE:
        s2d_stroke_polyline(gc, p->scene->points, count,
                            &(s2d_stroke){.width = p->scene->spec.size, .color = S2D_ORANGE, .closed = true});
        break;
    case SCENE_POLYGON:
        s2d_fill_polygon(gc, p->scene->points, count, S2D_ORANGE);
        break;
    default:
        draw_runs(p);
    }
}

static void draw_changing_state(const player *p) {
    s2d_context *gc = p->gc;
    const entity *e = p->scene->entities;
    const size_t count = p->scene->count;
    switch (p->scene->spec.kind) {
    case SCENE_BLENDS:
        for (size_t i = 0; i < count; e++, i++) {
            s2d_set_blend(gc, scene_blend(p->scene, i));
            s2d_draw_sprite(gc, &UPRIGHT(e));
        }
        break;
    case SCENE_PARAMS:
        for (size_t i = 0; i < count; e++, i++) {
            const s2d_vec4 tint = entity_tint(e);
            s2d_set_params(gc, tint.x, tint.y, tint.z, tint.w);
            s2d_draw_sprite(gc, &UPRIGHT(e));
        }
        break;
    case SCENE_UNIFORM:
        for (size_t i = 0; i < count; e++, i++) {
            const s2d_vec4 tint = entity_tint(e);
            s2d_uniform_set_vec4(gc, p->tint, tint.x, tint.y, tint.z, tint.w);
            s2d_draw_sprite(gc, &UPRIGHT(e));
        }
        break;
    default:
        for (size_t i = 0; i < count; e++, i++) {
            s2d_set_effect(gc, i % 2 ? p->other_effect : p->effect);
            s2d_draw_sprite(gc, &UPRIGHT(e));
        }
    }
}

static void draw_by_calls(const player *p, uint32_t frame) {
    s2d_context *gc = p->gc;
    const entity *e = p->scene->entities;
    const entity *const end = e + p->scene->count;
    switch (p->scene->spec.kind) {
    case SCENE_SPRITES:
        if (p->scene->spec.rotated)
            for (; e < end; e++)
                s2d_draw_sprite(gc, &TURNED(e));
        else if (p->scene->spec.by_parts)
            for (; e < end; e++)
                s2d_draw_texture_part(gc, p->textures[e->texture], p->sources[e->cell],
                                      (s2d_rect){e->x, e->y, e->width, e->height}, entity_color(e));
        else
            for (; e < end; e++)
                s2d_draw_sprite(gc, &UPRIGHT(e));
        break;
    case SCENE_BOXES:
        for (; e < end; e++)
            if (e->texture)
                s2d_draw_sprite(gc, &UPRIGHT(e));
            else
                s2d_fill_rect(gc, (s2d_rect){e->x, e->y, e->width, e->height}, entity_color(e));
        break;
    case SCENE_ANIMATED:
        draw_characters(p, frame);
        break;
    case SCENE_PREBUILT:
        for (const s2d_sprite *sprite = p->sprites; e < end; e++)
            s2d_draw_sprite(gc, sprite++);
        break;
    case SCENE_SORTED:
        s2d_sprite_list_clear(gc, p->list);
        for (; e < end; e++)
            s2d_sprite_list_add(gc, p->list, &UPRIGHT(e), 0);
        s2d_draw_sprite_list(gc, p->list);
        break;
    case SCENE_GAME:
        game_draw_back(gc, &p->game, frame);
        draw_characters(p, frame);
        game_draw_front(gc, &p->game, p->scene, frame);
        break;
    case SCENE_CIRCLES:
        for (; e < end; e++)
            s2d_fill_circle(gc, (s2d_vec2){e->x + e->width / 2, e->y + e->width / 2}, e->width / 2, entity_color(e));
        break;
    case SCENE_TEXT:
        for (size_t i = 0; e < end; e++, i++) {
            char label[LABEL_LENGTH + 1];
            scene_label(p->scene, i, frame, label);
            s2d_draw_text(gc, label, (s2d_vec2){e->x, e->y},
                          &(s2d_text_style){.font = p->font, .size = p->scene->spec.size, .color = entity_color(e)});
        }
        break;
    default:
        draw_changing_state(p);
    }
}

void player_draw(player *p, uint32_t frame) {
    s2d_begin_frame(p->gc, SCREEN_WIDTH, SCREEN_HEIGHT, 1);
    s2d_clear(p->gc, BACKGROUND);
    if (p->effect.id)
        s2d_set_effect(p->gc, p->effect);
    if (p->how == WAY_BULK)
        draw_in_bulk(p);
    else
        draw_by_calls(p, frame);
    s2d_end_frame(p->gc);
}
