/* SDL's opengl renderer with batching on, built once for SDL2 and once for SDL3.
 *
 * By calls, an item is a RenderCopy or a FillRect. In bulk, each run of items that share a texture and a blend is
 * turned into vertices, less those off the screen, which is timed, and goes to RenderGeometry. SDL has no circles, so
 * they are 16-gons with hard edges. */
#include <stdio.h>

#include "bench/sdl_job.h"

static bool plays(const scene_spec *spec, way how) {
    if (spec->kind == SCENE_TEXT)
        return BENCH_TTF && how == WAY_CALLS;
    return spec->kind == SCENE_SPRITES || spec->kind == SCENE_BOXES || spec->kind == SCENE_BLENDS ||
           spec->kind == SCENE_CIRCLES || spec->kind == SCENE_PARTICLES || spec->kind == SCENE_ANIMATED ||
           spec->kind == SCENE_SORTED || spec->kind == SCENE_GAME;
}

/* SDL is never quit, nor its GL library unloaded: that would terminate the EGL display that the other peers share. */
static bool open_renderer(job *j, bool in_window) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#if BENCH_SDL == 3
    if (!in_window)
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
    SDL_SetHint("SDL_INVALID_PARAM_CHECKS", "1"); /* from 3.4 on: no look-up of each pointer in a table */
    if (SDL_Init(SDL_INIT_VIDEO) && SDL_GL_LoadLibrary(NULL))
        j->window = SDL_CreateWindow("SDL3", SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL);
    j->renderer = j->window ? SDL_CreateRenderer(j->window, "opengl") : NULL;
#else
    if (!in_window)
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && SDL_GL_LoadLibrary(NULL) == 0) {
        SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        j->window = SDL_CreateWindow("SDL2", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL);
    }
    j->renderer = j->window ? SDL_CreateRenderer(j->window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    SDL_RendererInfo info;
    if (j->renderer && (SDL_GetRendererInfo(j->renderer, &info) != 0 || strcmp(info.name, "opengl") != 0))
        return false;
#endif
    return j->renderer != NULL;
}

#if BENCH_TTF
/* Each label keeps a texture, which is written again only when its string changes. */
static void draw_labels(job *j, uint32_t frame) {
    for (size_t i = 0; i < j->scene->count; i++) {
        const entity *item = &j->scene->entities[i];
        if (!j->labels[i] || j->scene->spec.changing) {
            char label[LABEL_LENGTH + 1];
            scene_label(j->scene, i, frame, label);
            SDL_Surface *surface = TTF_RenderUTF8_Blended(j->font, label, (SDL_Color){255, 255, 255, 255});
            if (!surface)
                return;
            if (j->labels[i]) /* digits are all as wide, so the size stays */
                SDL_UpdateTexture(j->labels[i], &(SDL_Rect){0, 0, surface->w, surface->h}, surface->pixels,
                                  surface->pitch);
            else
                j->labels[i] = SDL_CreateTextureFromSurface(j->renderer, surface);
            SDL_FreeSurface(surface);
        }
        SDL_Rect box = {(int)item->x, (int)item->y, 0, 0};
        SDL_QueryTexture(j->labels[i], NULL, NULL, &box.w, &box.h);
        tint_texture(j->labels[i], entity_color(item));
        SDL_RenderCopy(j->renderer, j->labels[i], NULL, &box);
    }
}
#endif

static void close_job(void *handle) {
    job *j = handle;
#if BENCH_TTF
    if (j->font)
        TTF_CloseFont(j->font);
    free(j->labels);
#endif
    SDL_DestroyRenderer(j->renderer);
    SDL_DestroyWindow(j->window);
    free(j->keys);
    free(j->game);
    free(j);
}

static void *open_job(const scene *s, way how, bool in_window) {
    job *j = must_allocate(1, sizeof *j);
    j->scene = s;
    j->how = how;
    bool opened = open_renderer(j, in_window);
#if BENCH_TTF
    if (opened && s->spec.kind == SCENE_TEXT) {
        j->labels = must_allocate(s->count, sizeof(SDL_Texture *));
        j->font = TTF_Init() == 0 ? TTF_OpenFont(s->font_path, (int)s->spec.size) : NULL;
        opened = j->font != NULL;
    }
#endif
    if (!opened) {
        fprintf(stderr, "SDL%d cannot draw %s with its opengl renderer: %s\n", BENCH_SDL, s->spec.name, SDL_GetError());
        close_job(j);
        return NULL;
    }
    SDL_SetRenderDrawBlendMode(j->renderer, SDL_BLENDMODE_BLEND);
    const int side = s->spec.texture_size;
    for (int i = 0; i < s->spec.texture_count; i++) {
        SDL_Texture *texture =
            SDL_CreateTexture(j->renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, side, side);
        SDL_UpdateTexture(texture, NULL, scene_texels(s, i), side * (int)sizeof(s2d_color));
        SDL_SetTextureScaleMode(texture, s->spec.nearest ? SDL_SCALEMODE_NEAREST : SDL_SCALEMODE_LINEAR);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        j->textures[1 + i] = texture;
    }
    for (int i = 0; i < MAX_CELLS; i++)
        j->looks[i] = look_of(s->cells[i].source, s->cells[i].rotated, side);
    j->keys = must_allocate(s->count, sizeof *j->keys);
    if (s->spec.kind == SCENE_GAME)
        sdl_game_open(j);
    const int corners = s->spec.kind == SCENE_CIRCLES ? SIDES : 4;
    int *index = j->indices;
    for (int first = 0; first < RUN_ITEMS * corners; first += corners)
        for (int i = 2; i < corners; i++, index += 3)
            index[0] = first, index[1] = first + i - 1, index[2] = first + i;
    for (int i = 0; i < SIDES; i++)
        j->rim[i] =
            (s2d_vec2){(1 + cosf(FULL_TURN * (float)i / SIDES)) / 2, (1 + sinf(FULL_TURN * (float)i / SIDES)) / 2};
    return j;
}

static SDL_Texture *prepare_texture(const job *j, size_t item) {
    SDL_Texture *texture = j->textures[j->scene->entities[item].texture];
    if (j->scene->spec.odd_blend != S2D_BLEND_ALPHA) {
        const s2d_blend blend = scene_blend(j->scene, item);
        SDL_SetTextureBlendMode(texture, blend == S2D_BLEND_ADD        ? SDL_BLENDMODE_ADD
                                         : blend == S2D_BLEND_MULTIPLY ? SDL_BLENDMODE_MUL
                                                                       : SDL_BLENDMODE_BLEND);
    }
    return texture;
}

static void draw_copies(const job *j) {
    const scene *s = j->scene;
    for (size_t i = 0; i < s->count; i++) {
        const entity *item = &s->entities[i];
        SDL_FRect box = {item->x, item->y, item->width, item->height};
        SDL_Texture *texture = prepare_texture(j, i);
        if (!texture) {
            fill_rect(j, (s2d_rect){box.x, box.y, box.w, box.h}, entity_color(item));
            continue;
        }
        const source_rect *source = s->spec.from_sheet ? &j->looks[item->cell].source : NULL;
        tint_texture(texture, entity_color(item));
        if (s->spec.rotated) {
            box.x -= box.w / 2;
            box.y -= box.h / 2;
            SDL_RenderTextureRotated(j->renderer, texture, source, &box, item->radians * (360 / FULL_TURN), NULL,
                                     SDL_FLIP_NONE);
        } else {
            SDL_RenderTexture(j->renderer, texture, source, &box);
        }
    }
}

static void draw_quads(job *j) {
    const scene *s = j->scene;
    const SDL_Vertex *const full = j->vertices + (s->spec.odd_blend == S2D_BLEND_ALPHA ? 4 * RUN_ITEMS : 4);
    const bool cull = s->spec.placement != PLACE_ON_SCREEN;
    const bool rotated = s->spec.rotated;
    for (size_t first = 0; first < s->count;) {
        const entity *item = &s->entities[first];
        const entity *const end = s->entities + s->count;
        SDL_Vertex *out = j->vertices;
        for (const uint16_t texture = item->texture; item < end && item->texture == texture && out < full; item++) {
            if (cull && !entity_is_visible(item))
                continue;
            s2d_vec2 at[4];
            entity_corners(item, rotated, at);
            write_quad(out, at, &j->looks[item->cell], entity_color(item));
            out += 4;
        }
        const int quads = (int)(out - j->vertices) / 4;
        SDL_RenderGeometry(j->renderer, prepare_texture(j, first), j->vertices, quads * 4, j->indices, quads * 6);
        first = (size_t)(item - s->entities);
    }
}

void sdl_draw_characters(job *j, uint32_t frame) {
    begin_run(j, j->textures[1]);
    for (const entity *e = j->scene->entities, *end = e + j->scene->count; e < end; e++) {
        const unsigned step = (unsigned)(entity_age(e, frame) / ANIMATION_FRAME_SECONDS);
        const unsigned cell = e->cell * (unsigned)ANIMATION_FRAMES + step % ANIMATION_FRAMES;
        const s2d_rect trim = j->scene->cells[cell].trim;
        const float across = entity_direction(e);
        put(j, &j->looks[cell],
            (s2d_rect){e->x + (trim.x - SHEET_CELL / 2.0F) * across, e->y + trim.y - SHEET_CELL / 2.0F, trim.w * across,
                       trim.h},
            entity_color(e));
    }
    end_run(j);
}

static int compare_keys(const void *a, const void *b) {
    return (((const sort_key *)a)->y > ((const sort_key *)b)->y) -
           (((const sort_key *)a)->y < ((const sort_key *)b)->y);
}

static void draw_sorted(job *j) {
    const scene *s = j->scene;
    for (uint32_t i = 0; i < s->count; i++)
        j->keys[i] = (sort_key){s->entities[i].y, i};
    qsort(j->keys, s->count, sizeof *j->keys, compare_keys);
    begin_run(j, j->textures[1]);
    for (size_t i = 0; i < s->count; i++) {
        const entity *e = &s->entities[j->keys[i].entity];
        put(j, &j->looks[e->cell], (s2d_rect){e->x, e->y, e->width, e->height}, entity_color(e));
    }
    end_run(j);
}

static void draw_circles(job *j) {
    const size_t run = j->how == WAY_BULK ? RUN_ITEMS : 1;
    for (size_t first = 0; first < j->scene->count; first += run) {
        const int count = (int)SDL_min(run, j->scene->count - first);
        for (int i = 0; i < count; i++) {
            const entity item = j->scene->entities[first + (size_t)i];
            const s2d_color color = entity_color(&item);
            for (int k = 0; k < SIDES; k++)
                j->vertices[i * SIDES + k] =
                    (SDL_Vertex){{item.x + j->rim[k].x * item.width, item.y + j->rim[k].y * item.width},
                                 VERTEX_COLOR(color),
                                 {0, 0}};
        }
        SDL_RenderGeometry(j->renderer, NULL, j->vertices, count * SIDES, j->indices, count * CIRCLE_INDICES);
    }
}

static void draw(void *handle, uint32_t frame) {
    job *j = handle;
    set_draw_color(j, BACKGROUND);
    SDL_RenderClear(j->renderer);
    if (j->scene->spec.kind == SCENE_CIRCLES)
        draw_circles(j);
    else if (j->scene->spec.kind == SCENE_ANIMATED)
        sdl_draw_characters(j, frame);
    else if (j->scene->spec.kind == SCENE_SORTED)
        draw_sorted(j);
    else if (j->game)
        sdl_game_draw(j, frame);
#if BENCH_TTF
    else if (j->font)
        draw_labels(j, frame);
#endif
    else if (j->how == WAY_BULK)
        draw_quads(j);
    else
        draw_copies(j);
    SDL_FlushRenderer(j->renderer);
}

static bool read_picture(void *handle, s2d_color *pixels) {
    const job *j = handle;
    const int pitch = SCREEN_WIDTH * (int)sizeof *pixels;
#if BENCH_SDL == 3
    SDL_Surface *surface = SDL_RenderReadPixels(j->renderer, NULL);
    const bool done = surface && SDL_ConvertPixels(SCREEN_WIDTH, SCREEN_HEIGHT, surface->format, surface->pixels,
                                                   surface->pitch, SDL_PIXELFORMAT_RGBA32, pixels, pitch);
    SDL_DestroySurface(surface);
    return done;
#else
    return SDL_RenderReadPixels(j->renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, pitch) == 0;
#endif
}

const peer sdl_peer = {plays, open_job, draw, read_picture, close_job};
