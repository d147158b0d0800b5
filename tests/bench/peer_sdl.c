/* SDL's opengl renderer with batching on, built once for SDL2 and once for SDL3.
 *
 * By calls, an item is a RenderCopy or a FillRect. In bulk, each run of items that share a texture and a blend is
 * turned into vertices, less those off the screen, which is timed, and goes to RenderGeometry. SDL has no circles, so
 * they are 16-gons with hard edges. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/peer.h"

#if BENCH_SDL == 3
#include <SDL3/SDL.h>
typedef SDL_FRect source_rect;
#define SOURCE_RECT(r) ((SDL_FRect){(r).x, (r).y, (r).w, (r).h})
#define VERTEX_COLOR(c)                                                                                                \
    ((SDL_FColor){(c).r * (1.0F / 255), (c).g * (1.0F / 255), (c).b * (1.0F / 255), (c).a * (1.0F / 255)})
#else
#include <SDL.h>
typedef SDL_Rect source_rect;
#define SOURCE_RECT(r) ((SDL_Rect){(int)(r).x, (int)(r).y, (int)(r).w, (int)(r).h})
#define VERTEX_COLOR(c) ((SDL_Color){(c).r, (c).g, (c).b, (c).a})
#define SDL_RenderTexture SDL_RenderCopyF
#define SDL_RenderTextureRotated SDL_RenderCopyExF
#define SDL_RenderFillRect SDL_RenderFillRectF
#define SDL_FlushRenderer SDL_RenderFlush
#define SDL_SCALEMODE_NEAREST SDL_ScaleModeNearest
#define SDL_SCALEMODE_LINEAR SDL_ScaleModeLinear
#endif
#if BENCH_TTF
#include <SDL_ttf.h>
#endif

/* A run is cut where its vertices would leave the cache, which is faster than one call for all. */
enum { RUN_ITEMS = 256, SIDES = 16, CIRCLE_INDICES = (SIDES - 2) * 3 };

typedef struct {
    const scene *scene;
    way how;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *textures[1 + MAX_TEXTURES];
    SDL_Vertex vertices[RUN_ITEMS * SIDES];
    int indices[RUN_ITEMS * CIRCLE_INDICES];
    s2d_vec2 rim[SIDES];
#if BENCH_TTF
    TTF_Font *font;
    SDL_Texture **labels;
#endif
} job;

static bool plays(const scene_spec *spec, way how) {
    if (spec->kind == SCENE_TEXT)
        return BENCH_TTF && how == WAY_CALLS;
    return spec->kind == SCENE_SPRITES || spec->kind == SCENE_BOXES || spec->kind == SCENE_BLENDS ||
           spec->kind == SCENE_CIRCLES || spec->kind == SCENE_PARTICLES;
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

static void tint_texture(SDL_Texture *texture, s2d_color color) {
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
}

#if BENCH_TTF
/* Each label keeps a texture, which is written again only when its string changes. */
static void draw_labels(job *j, uint32_t frame) {
    for (size_t i = 0; i < j->scene->count; i++) {
        const s2d_sprite *item = &j->scene->items[i];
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
        SDL_Rect box = {(int)item->position.x, (int)item->position.y, 0, 0};
        SDL_QueryTexture(j->labels[i], NULL, NULL, &box.w, &box.h);
        tint_texture(j->labels[i], item->color);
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
    SDL_Texture *texture = j->textures[j->scene->items[item].texture.id];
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
        const s2d_sprite *item = &s->items[i];
        SDL_FRect box = {item->position.x, item->position.y, item->size.x, item->size.y};
        SDL_Texture *texture = prepare_texture(j, i);
        if (!texture) {
            SDL_SetRenderDrawColor(j->renderer, item->color.r, item->color.g, item->color.b, item->color.a);
            SDL_RenderFillRect(j->renderer, &box);
            continue;
        }
        const source_rect *source = s->spec.from_sheet ? &SOURCE_RECT(item->source) : NULL;
        tint_texture(texture, item->color);
        if (s->spec.rotated) {
            box.x -= box.w / 2;
            box.y -= box.h / 2;
            SDL_RenderTextureRotated(j->renderer, texture, source, &box, item->rotation * (360 / FULL_TURN), NULL,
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
    const float texel = 1.0F / (float)s->spec.texture_size;
    const bool rotated = s->spec.rotated;
    for (size_t first = 0; first < s->count;) {
        const s2d_sprite *item = &s->items[first];
        const s2d_sprite *const end = s->items + s->count;
        SDL_Vertex *out = j->vertices;
        for (const uint64_t id = item->texture.id; item < end && item->texture.id == id && out < full; item++) {
            if (cull && !item_is_visible(item))
                continue;
            s2d_vec2 at[4];
            item_corners(item, rotated, at);
            const SDL_FPoint from = {item->source.x * texel, item->source.y * texel};
            const SDL_FPoint to = {from.x + item->source.w * texel, from.y + item->source.h * texel};
            const s2d_color color = item->color;
            out[0] = (SDL_Vertex){{at[0].x, at[0].y}, VERTEX_COLOR(color), from};
            out[1] = (SDL_Vertex){{at[1].x, at[1].y}, VERTEX_COLOR(color), {to.x, from.y}};
            out[2] = (SDL_Vertex){{at[2].x, at[2].y}, VERTEX_COLOR(color), to};
            out[3] = (SDL_Vertex){{at[3].x, at[3].y}, VERTEX_COLOR(color), {from.x, to.y}};
            out += 4;
        }
        const int quads = (int)(out - j->vertices) / 4;
        SDL_RenderGeometry(j->renderer, prepare_texture(j, first), j->vertices, quads * 4, j->indices, quads * 6);
        first = (size_t)(item - s->items);
    }
}

static void draw_circles(job *j) {
    const size_t run = j->how == WAY_BULK ? RUN_ITEMS : 1;
    for (size_t first = 0; first < j->scene->count; first += run) {
        const int count = (int)SDL_min(run, j->scene->count - first);
        for (int i = 0; i < count; i++) {
            const s2d_sprite item = j->scene->items[first + (size_t)i];
            for (int k = 0; k < SIDES; k++)
                j->vertices[i * SIDES + k] = (SDL_Vertex){
                    {item.position.x + j->rim[k].x * item.size.x, item.position.y + j->rim[k].y * item.size.x},
                    VERTEX_COLOR(item.color),
                    {0, 0}};
        }
        SDL_RenderGeometry(j->renderer, NULL, j->vertices, count * SIDES, j->indices, count * CIRCLE_INDICES);
    }
}

static void draw(void *handle, uint32_t frame) {
    (void)frame;
    job *j = handle;
    SDL_SetRenderDrawColor(j->renderer, BACKGROUND.r, BACKGROUND.g, BACKGROUND.b, BACKGROUND.a);
    SDL_RenderClear(j->renderer);
    if (j->scene->spec.kind == SCENE_CIRCLES)
        draw_circles(j);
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
