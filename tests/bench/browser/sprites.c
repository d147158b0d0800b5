/* The browser benchmark's side for simple2d. page.mjs holds the same scene for PixiJS, and times both. */
#include <stdlib.h>

#include <emscripten/emscripten.h>

#include <simple2d/simple2d.h>

enum { WIDTH = 1280, HEIGHT = 720, CELL = 8, CELLS = 4 };

/* page.mjs fills these. */
typedef struct {
    s2d_vec2 position, velocity;
    uint32_t cell;
    s2d_color tint;
} entity;

typedef struct {
    s2d_window *window;
    s2d_texture sheet;
    entity *entities;
    s2d_sprite *sprites; /* only in bulk */
    size_t count;
} scene;

scene *scene_create(const s2d_color *sheet, entity *entities, size_t count, bool bulk);
void scene_draw(scene *world);

static s2d_sprite sprite_for(const entity *e, s2d_texture sheet) {
    return (s2d_sprite){.texture = sheet,
                        .position = e->position,
                        .size = {CELL, CELL},
                        .source = {(float)(e->cell * CELL), 0, CELL, CELL},
                        .color = e->tint};
}

EMSCRIPTEN_KEEPALIVE scene *scene_create(const s2d_color *sheet, entity *entities, size_t count, bool bulk) {
    scene *world = malloc(sizeof *world);
    s2d_window *window = s2d_window_create(&(s2d_window_desc){.width = WIDTH, .height = HEIGHT});
    if (!world || !window)
        abort();
    const s2d_texture_desc desc = {.width = CELL * CELLS, .height = CELL, .pixels = sheet};
    *world = (scene){window, s2d_texture_create(s2d_window_context(window), &desc), entities,
                     bulk ? calloc(count, sizeof(s2d_sprite)) : NULL, count};
    for (size_t i = 0; world->sprites && i < count; i++)
        world->sprites[i] = sprite_for(&entities[i], world->sheet);
    return world;
}

static inline s2d_vec2 move(entity *e) {
    e->position.x += e->velocity.x;
    e->position.y += e->velocity.y;
    if (e->position.x < 0 || e->position.x > WIDTH - CELL)
        e->velocity.x = -e->velocity.x;
    if (e->position.y < 0 || e->position.y > HEIGHT - CELL)
        e->velocity.y = -e->velocity.y;
    return e->position;
}

static __attribute__((noinline)) void draw_entities(s2d_context *gc, scene world) {
    if (world.sprites) {
        for (size_t i = 0; i < world.count; i++)
            world.sprites[i].position = move(&world.entities[i]);
        s2d_draw_sprites(gc, world.sprites, world.count);
        return;
    }
    for (size_t i = 0; i < world.count; i++) {
        move(&world.entities[i]);
        const s2d_sprite sprite = sprite_for(&world.entities[i], world.sheet);
        s2d_draw_sprite(gc, &sprite);
    }
}

EMSCRIPTEN_KEEPALIVE void scene_draw(scene *world) {
    s2d_context *gc = s2d_window_context(world->window);
    s2d_window_begin_frame(world->window);
    s2d_clear(gc, S2D_BLACK);
    draw_entities(gc, *world);
    s2d_window_end_frame(world->window);
}
