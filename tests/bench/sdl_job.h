/* The state of a scene under SDL, and its two ways to draw a sprite. */
#ifndef S2D_BENCH_SDL_JOB_H
#define S2D_BENCH_SDL_JOB_H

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
#define SDL_SetRenderClipRect SDL_RenderSetClipRect
#define SDL_FlushRenderer SDL_RenderFlush
#define SDL_SCALEMODE_NEAREST SDL_ScaleModeNearest
#define SDL_SCALEMODE_LINEAR SDL_ScaleModeLinear
#endif
#if BENCH_TTF
#include <SDL_ttf.h>
#endif

/* A run is cut where its vertices would leave the cache, which is faster than one call for all. */
enum { RUN_ITEMS = 256, SIDES = 16, CIRCLE_INDICES = (SIDES - 2) * 3 };

/* A picture within a texture, in both of the forms that SDL takes. */
typedef struct {
    source_rect source;
    SDL_FPoint corners[4]; /* clockwise from the upright picture's top left */
    bool rotated;
} look;

typedef struct {
    float y;
    uint32_t entity;
} sort_key;

typedef struct {
    const scene *scene;
    way how;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *textures[1 + MAX_TEXTURES];
    SDL_Vertex vertices[RUN_ITEMS * SIDES];
    int indices[RUN_ITEMS * CIRCLE_INDICES];
    SDL_Texture *texture; /* of the run */
    int quad_count;
    look looks[MAX_CELLS];
    s2d_vec2 rim[SIDES];
    sort_key *keys;
    struct sdl_game *game;
#if BENCH_TTF
    TTF_Font *font;
    SDL_Texture **labels;
#endif
} job;

void sdl_draw_characters(job *j, uint32_t frame);
void sdl_game_open(job *j);
void sdl_game_draw(job *j, uint32_t frame);

static inline look look_of(s2d_rect source, bool rotated, int texture_size) {
    const float texel = 1.0F / (float)texture_size;
    s2d_vec2 at[4];
    entity_corners(&(entity){source.x, source.y, source.w, .height = source.h}, false, at);
    look made = {SOURCE_RECT(source), .rotated = rotated};
    for (int i = 0; i < 4; i++)
        made.corners[i] = (SDL_FPoint){at[(i + rotated) % 4].x * texel, at[(i + rotated) % 4].y * texel};
    return made;
}

static inline void tint_texture(SDL_Texture *texture, s2d_color color) {
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
}

static inline void set_draw_color(const job *j, s2d_color color) {
    SDL_SetRenderDrawColor(j->renderer, color.r, color.g, color.b, color.a);
}

static inline void fill_rect(const job *j, s2d_rect box, s2d_color color) {
    set_draw_color(j, color);
    SDL_RenderFillRect(j->renderer, &(SDL_FRect){box.x, box.y, box.w, box.h});
}

static inline void write_quad(SDL_Vertex *out, const s2d_vec2 at[4], const look *shown, s2d_color color) {
    for (int i = 0; i < 4; i++)
        out[i] = (SDL_Vertex){{at[i].x, at[i].y}, VERTEX_COLOR(color), shown->corners[i]};
}

static inline void end_run(job *j) {
    if (j->quad_count > 0)
        SDL_RenderGeometry(j->renderer, j->texture, j->vertices, j->quad_count * 4, j->indices, j->quad_count * 6);
    j->quad_count = 0;
}

static inline void begin_run(job *j, SDL_Texture *texture) {
    end_run(j);
    j->texture = texture;
}

static inline void copy(const job *j, const look *shown, s2d_rect box, s2d_color color) {
    const bool mirrored = box.w < 0;
    const SDL_FRect upright = {mirrored ? box.x + box.w : box.x, box.y, fabsf(box.w), box.h};
    const float shift = (upright.w - upright.h) / 2;
    tint_texture(j->texture, color);
    if (shown->rotated)
        SDL_RenderTextureRotated(j->renderer, j->texture, &shown->source,
                                 &(SDL_FRect){upright.x + shift, upright.y - shift, upright.h, upright.w}, -90, NULL,
                                 mirrored ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
    else if (mirrored)
        SDL_RenderTextureRotated(j->renderer, j->texture, &shown->source, &upright, 0, NULL, SDL_FLIP_HORIZONTAL);
    else
        SDL_RenderTexture(j->renderer, j->texture, &shown->source, &upright);
}

/* An upright picture of the run's texture, by the job's way. A negative width mirrors it. */
static inline __attribute__((always_inline)) void put(job *j, const look *shown, s2d_rect box, s2d_color color) {
    if (j->how == WAY_CALLS) {
        copy(j, shown, box, color);
        return;
    }
    s2d_vec2 at[4];
    entity_corners(&(entity){box.x, box.y, box.w, .height = box.h}, false, at);
    write_quad(j->vertices + (ptrdiff_t)4 * j->quad_count, at, shown, color);
    if (++j->quad_count == RUN_ITEMS)
        end_run(j);
}

#endif
