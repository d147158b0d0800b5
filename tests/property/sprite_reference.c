/* Random sprites against support/sprite_model.c: property_sprite_reference [TEXTURES [FIRST_SEED]] */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "resources/resources.h"
#include "support/fixtures.h"
#include "support/sprite_model.h"

enum { FRAME_UNITS = 40, SPRITES_PER_TEXTURE = 6, TOLERANCE = 2, MIPMAP_TOLERANCE = 4 };
static const float quarter_turn = 1.57079632679F;

/* A rasteriser moves each corner onto its grid, and a nearest sprite's off a pixel centre. */
static const double slack_pixels = 1.0 / 96;
/* Far less than any distance between a pixel centre and an edge in an exact scene, unless that is 0. */
static const double tie_pixels = 1.0 / 4096;

static unsigned long texture_count = 500, first_seed = 1;

typedef enum { DIRECTLY, FROM_THE_ATLAS, UNDER_AN_EFFECT, FROM_THE_ATLAS_UNDER_AN_EFFECT, FROM_A_MESH, ROUTES } route;

typedef struct {
    s2d_sprite sprite;
    s2d_transform transform;
    int width, height; /* in pixels */
    float ratio;
    bool is_exact; /* upright, and in round numbers, so that pixel centres tie or are well clear */
    route way;
} scene;

static bool one_in(random_source *random, int count) {
    return random_below(random, count) == 0;
}

#define PICK(random, ...) ((const float[]){__VA_ARGS__}[random_below(random, (int)COUNT(((float[]){__VA_ARGS__})))])

static int random_side(random_source *random) {
    if (one_in(random, 4))
        return 1 << random_below(random, 8);
    return 1 + random_below(random, (int)PICK(random, 6, 20, 20, 70, 300));
}

static void choose_span(random_source *random, int size, bool is_exact, float *start, float *length) {
    const int first = random_below(random, size);
    *start = (float)first;
    *length = (float)(1 + random_below(random, size - first));
    if (one_in(random, 6)) { /* it leaves the texture */
        *start += floorf(PICK(random, -1, -0.5F, 0, 0.5F, 1) * (float)size);
        *length += (float)random_below(random, one_in(random, 3) ? 2 * size : size);
    }
    if (one_in(random, 6)) {
        *start += is_exact ? PICK(random, 0, 0.25F, 0.5F) : random_between(random, 0, 1);
        *length -= is_exact ? PICK(random, 0, 0.25F, 0.5F) : random_between(random, 0, 0.9F);
    }
}

static s2d_rect random_source_rect(random_source *random, int width, int height, bool is_exact) {
    s2d_rect source = {0, 0, (float)width, (float)height};
    if (one_in(random, 3))
        return source;
    if (!one_in(random, 8))
        choose_span(random, width, is_exact, &source.x, &source.w);
    if (!one_in(random, 8))
        choose_span(random, height, is_exact, &source.y, &source.h);
    return source;
}

static float random_scale(random_source *random, bool is_exact) {
    if (is_exact)
        return PICK(random, 1, 1, 1, 1, 2, 3, 1.5F, 5, 0.5F, 0.5F, 0.25F, 0.125F, 1.0F / 16, 1.0F / 64, 64, 1000);
    return exp2f(one_in(random, 3) ? random_between(random, -6, 9.96F) : random_between(random, -3, 3));
}

static float random_place(random_source *random, int pixels, bool is_exact) {
    const float whole = (float)random_below(random, pixels);
    return whole + (is_exact ? PICK(random, 0, 0, 0.5F, 0.5F, 0.25F) : random_between(random, 0, 1));
}

static scene random_scene(random_source *random, s2d_texture texture, const s2d_texture_desc *desc) {
    scene made = {.transform = {1, 0, 0, 1, 0, 0}, .is_exact = one_in(random, 2)};
    const bool exact = made.is_exact;
    made.way = (route)random_below(random, ROUTES);
    made.ratio = exact ? PICK(random, 1, 1, 2) : PICK(random, 1, 1, 1.25F, 1.5F, 2, 3);
    made.width = 17 + random_below(random, 20);
    made.height = 17 + random_below(random, 12);

    s2d_sprite *sprite = &made.sprite;
    sprite->texture = texture;
    sprite->source = random_source_rect(random, desc->width, desc->height, exact);
    sprite->color = one_in(random, 4) ? random_color(random) : WHITE;
    sprite->flip_x = one_in(random, 2);
    sprite->flip_y = one_in(random, 2);
    s2d_vec2 tiles = {1, 1};
    if (one_in(random, 5)) {
        tiles.x = exact ? PICK(random, 1, 2, 3, 2.5F, 0.5F) : random_between(random, 0.3F, 6);
        tiles.y = exact ? PICK(random, 1, 2, 3, 2.5F) : random_between(random, 0.3F, 6);
        sprite->tiling = tiles;
    }
    const float scale = random_scale(random, exact) / made.ratio;
    const float stretch = one_in(random, 5) ? PICK(random, 0.5F, 2) : 1;
    sprite->size.x = sprite->source.w * tiles.x * scale * PICK(random, 1, 1, -1);
    sprite->size.y = sprite->source.h * tiles.y * scale * stretch * PICK(random, 1, 1, -1);
    sprite->origin.x = exact ? PICK(random, 0, 0.5F, 0.5F, 1) : random_between(random, 0, 1);
    sprite->origin.y = exact ? PICK(random, 0, 0.5F, 0.5F, 1) : random_between(random, 0, 1);
    sprite->position.x = random_place(random, made.width, exact) / made.ratio;
    sprite->position.y = random_place(random, made.height, exact) / made.ratio;
    /* A float cannot hold a quarter turn, and the rest would show at the far end of a huge sprite. */
    const bool is_huge = fmaxf(fabsf(sprite->size.x), fabsf(sprite->size.y)) > 200;
    if (one_in(random, 3) && !(exact && is_huge))
        sprite->rotation = exact ? PICK(random, -1, 1, 2) * quarter_turn : random_between(random, -7, 7);
    if (one_in(random, 5)) /* y up */
        made.transform = (s2d_transform){1, 0, 0, -1, 0, (float)made.height / made.ratio};
    if (!exact && one_in(random, 6))
        made.transform.c = random_between(random, -0.5F, 0.5F);
    return made;
}

static s2d_image draw_scene(s2d_context *gc, const scene *shown, s2d_effect identity, s2d_texture other) {
    s2d_begin_frame(gc, FRAME_UNITS, FRAME_UNITS, shown->ratio);
    s2d_clear(gc, CLEAR);
    s2d_mesh mesh = {0};
    if (shown->way == FROM_A_MESH) {
        s2d_begin_mesh(gc);
        s2d_draw_sprite(gc, &shown->sprite);
        mesh = s2d_end_mesh(gc);
    }
    if (shown->way == UNDER_AN_EFFECT || shown->way == FROM_THE_ATLAS_UNDER_AN_EFFECT)
        s2d_set_effect(gc, identity);
    /* Sharing a batch is what gets a texture copied. */
    if (shown->way == FROM_THE_ATLAS || shown->way == FROM_THE_ATLAS_UNDER_AN_EFFECT)
        s2d_draw_texture(gc, other, 0, 0);
    s2d_apply_transform(gc, shown->transform);
    if (shown->way == FROM_A_MESH)
        s2d_draw_mesh(gc, mesh);
    else
        s2d_draw_sprite(gc, &shown->sprite);
    s2d_image picture = {shown->width, shown->height, calloc((size_t)shown->width * (size_t)shown->height, 4)};
    assert_true(s2d_read_pixels(gc, 0, 0, picture.width, picture.height, picture.pixels));
    s2d_end_frame(gc);
    s2d_mesh_destroy(gc, mesh);
    return picture;
}

/* All that the model gives within `slack` pixels of a point. */
static model_range expected_near(const model_texture *texture, const scene *shown, double x, double y, double slack) {
    const s2d_transform t = shown->transform;
    const float r = shown->ratio;
    const s2d_transform to_pixels = {t.a * r, t.b * r, t.c * r, t.d * r, t.tx * r, t.ty * r};
    const int reach = slack > 0 ? 2 : 0;
    double points[25][2];
    int count = 0;
    int covered = 0;
    for (int row = -reach; row <= reach; row++) {
        for (int column = -reach; column <= reach; column++, count++) {
            points[count][0] = x + column * slack / 2;
            points[count][1] = y + row * slack / 2;
            covered += model_covers(&shown->sprite, to_pixels, points[count][0], points[count][1]);
        }
    }
    model_range range = {0};
    if (covered == count)
        range.low = (model_color){{255, 255, 255, 255}};
    for (int i = 0; i < count && covered > 0; i++)
        model_include(&range, model_color_at(texture, &shown->sprite, to_pixels, points[i][0], points[i][1]));
    return range;
}

static bool holds(model_range range, s2d_color pixel, double tolerance) {
    const double channels[4] = {pixel.r * pixel.a / 255.0, pixel.g * pixel.a / 255.0, pixel.b * pixel.a / 255.0,
                                pixel.a};
    for (int c = 0; c < 4; c++)
        if (channels[c] < range.low.channels[c] - tolerance || channels[c] > range.high.channels[c] + tolerance)
            return false;
    return true;
}

/* The first pixel that the model does not allow, or -1. Every tie falls towards `tie`. */
static int find_wrong_pixel(const model_texture *texture, const scene *shown, const s2d_image *picture,
                            const double tie[2], model_range *range) {
    const double tolerance = texture->level_count > 1 ? MIPMAP_TOLERANCE : TOLERANCE;
    /* Floats place the corners of a huge sprite less well. */
    const double rounding = 1e-6 * shown->ratio * (double)(fabsf(shown->sprite.size.x) + fabsf(shown->sprite.size.y));
    const double slack = shown->is_exact && rounding < 8 * tie_pixels ? 0.9 * tie_pixels : slack_pixels + rounding;
    for (int i = 0; i < picture->width * picture->height; i++) {
        const int row = i / picture->width;
        const double x = i % picture->width + 0.5 + tie[0];
        const double y = row + 0.5 + tie[1];
        *range = expected_near(texture, shown, x, y, 0);
        if (!holds(*range, picture->pixels[i], tolerance))
            *range = expected_near(texture, shown, x, y, slack);
        if (!holds(*range, picture->pixels[i], tolerance))
            return i;
    }
    return -1;
}

/* Of the four ways that ties can fall, one must explain the whole picture. */
static bool matches(const model_texture *texture, const scene *shown, const s2d_image *picture) {
    int wrong = -1;
    model_range allowed = {0};
    for (int way = 0; way < 4; way++) {
        const double tie[2] = {way & 1 ? -tie_pixels : tie_pixels, way & 2 ? -tie_pixels : tie_pixels};
        model_range range;
        const int found = find_wrong_pixel(texture, shown, picture, tie, &range);
        if (found < 0)
            return true;
        allowed = found > wrong ? range : allowed;
        wrong = found > wrong ? found : wrong;
    }
    const s2d_color got = picture->pixels[wrong];
    const double *low = allowed.low.channels;
    const double *high = allowed.high.channels;
    print_error("pixel (%d,%d) is (%d,%d,%d,%d) premultiplied, not (%.0f,%.0f,%.0f,%.0f) to (%.0f,%.0f,%.0f,%.0f)\n",
                wrong % picture->width, wrong / picture->width, got.r * got.a / 255, got.g * got.a / 255,
                got.b * got.a / 255, got.a, low[0], low[1], low[2], low[3], high[0], high[1], high[2], high[3]);
    return false;
}

static void describe(unsigned long seed, const s2d_texture_desc *desc, const scene *shown) {
    const s2d_sprite *s = &shown->sprite;
    print_error("  seed %lu: texture %dx%d, filter %d, wrap %d, mipmaps %d; route %d, ratio %g, exact %d, c %g, d %g\n"
                "  source (%g, %g, %g, %g) tiled (%g, %g), flips %d %d, at (%g, %g), size (%g, %g), origin (%g, %g), "
                "rotation %g\n",
                seed, desc->width, desc->height, (int)desc->filter, (int)desc->wrap, desc->mipmaps, (int)shown->way,
                (double)shown->ratio, shown->is_exact, (double)shown->transform.c, (double)shown->transform.d,
                (double)s->source.x, (double)s->source.y, (double)s->source.w, (double)s->source.h, (double)s->tiling.x,
                (double)s->tiling.y, s->flip_x, s->flip_y, (double)s->position.x, (double)s->position.y,
                (double)s->size.x, (double)s->size.y, (double)s->origin.x, (double)s->origin.y, (double)s->rotation);
}

/* Noise in red and alpha shows a wrong texel or filter, and ramps in green and blue still show a wrong place when the
 * noise has been averaged away. */
static s2d_color *random_pixels(random_source *random, int width, int height) {
    s2d_color *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    const bool is_opaque = one_in(random, 2);
    for (int i = 0; i < width * height; i++) {
        const s2d_color noise = random_color(random);
        pixels[i] = RGBA(noise.r, (uint8_t)(i % width * 255 / width), (uint8_t)(i / width * 255 / height),
                         is_opaque ? 255 : noise.a);
    }
    return pixels;
}

static int count_failures(s2d_context *gc, unsigned long seed, s2d_effect identity, s2d_texture other) {
    random_source random = {seed};
    s2d_texture_desc desc = {0};
    desc.width = random_side(&random);
    desc.height = random_side(&random);
    if (one_in(&random, 12)) { /* where a float has few bits to spare */
        const bool is_wide = one_in(&random, 2);
        const int length = 1000 + random_below(&random, 7000);
        desc.width = is_wide ? length : 1 + desc.width % 8;
        desc.height = is_wide ? 1 + desc.height % 8 : length;
    }
    desc.filter = (s2d_filter)random_below(&random, 3);
    desc.wrap =
        (s2d_wrap)PICK(&random, S2D_WRAP_CLAMP, S2D_WRAP_CLAMP, S2D_WRAP_CLAMP, S2D_WRAP_REPEAT, S2D_WRAP_MIRROR);
    desc.mipmaps = one_in(&random, 3);
    /* At the very centre of a texel in a mirrored lap, softpipe's linear filter reads the next one. */
    if (desc.wrap == S2D_WRAP_MIRROR && strstr(s2d_get_context_info(gc).renderer, "softpipe"))
        desc.filter = S2D_FILTER_NEAREST;
    s2d_color *pixels = random_pixels(&random, desc.width, desc.height);
    desc.pixels = pixels;
    const s2d_texture texture = s2d_texture_create(gc, &desc);
    model_texture model = model_texture_create(&desc);
    int failures = 0;
    for (int i = 0; i < SPRITES_PER_TEXTURE; i++) {
        const scene shown = random_scene(&random, texture, &desc);
        s2d_image picture = draw_scene(gc, &shown, identity, other);
        if (!matches(&model, &shown, &picture)) {
            describe(seed, &desc, &shown);
            failures++;
        }
        free_picture(&picture);
    }
    model_texture_free(&model);
    s2d_texture_destroy(gc, texture);
    free(pixels);
    return failures;
}

/* Each of the tests takes a third of the seeds. */
static void check_sprites(s2d_context *gc, unsigned long third) {
    const s2d_effect identity = effect_from(gc, EFFECT("", "s2d_texel(uv) * color"));
    const s2d_texture other = solid_texture(gc, CLEAR);
    int failures = 0;
    for (unsigned long seed = first_seed; seed < first_seed + texture_count; seed++)
        if (seed % 3 == third)
            failures += count_failures(gc, seed, identity, other);
    close_context(gc);
    assert_int_equal(failures, 0);
}

static void sprites_match_the_model(void **state) {
    (void)state;
    check_sprites(open_context(NULL), 0);
}

static void so_they_do_without_the_atlas(void **state) {
    (void)state;
    check_sprites(open_context(&(s2d_context_desc){.disable_atlas = true}), 1);
}

/* A host's framebuffer has its bottom row first, as a window has. */
static void and_in_the_framebuffer_of_a_host(void **state) {
    (void)state;
    s2d_context *host = open_context(NULL);
    start_frame(host, 3 * FRAME_UNITS, 3 * FRAME_UNITS);
    s2d_begin_raw_gl(host);
    const s2d_context_desc desc = {.get_proc_address = s2di_resources_of(host)->get_proc_address};
    check_sprites(s2d_context_create(&desc), 2);
    s2d_context_destroy(host);
}

int main(int argc, char **argv) {
    texture_count = argc > 1 ? strtoul(argv[1], NULL, 10) : texture_count;
    first_seed = argc > 2 ? strtoul(argv[2], NULL, 10) : first_seed;
    prefer_softpipe();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_match_the_model),
        cmocka_unit_test(so_they_do_without_the_atlas),
        cmocka_unit_test(and_in_the_framebuffer_of_a_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
