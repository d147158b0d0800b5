#include "support/sprite_model.h"

#include <math.h>
#include <stdlib.h>

/* How one axis of the texture is sampled at a point. All is in texels of the full size. */
typedef struct {
    double place;
    double across, down; /* how it changes from one pixel to the next */
    double first, end;   /* the texels that may be shown; infinite where the texture's wrap takes over */
} axis;

static double clamp(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

static void add(model_color *sum, model_color color, double weight) {
    for (int c = 0; c < 4; c++)
        sum->channels[c] += color.channels[c] * weight;
}

void model_include(model_range *range, model_range other) {
    for (int c = 0; c < 4; c++) {
        range->low.channels[c] = fmin(range->low.channels[c], other.low.channels[c]);
        range->high.channels[c] = fmax(range->high.channels[c], other.high.channels[c]);
    }
}

static int wrapped(s2d_wrap wrap, double index, int size) {
    const double lap = floor(index / size);
    if (wrap == S2D_WRAP_CLAMP)
        return (int)clamp(index, 0, size - 1);
    return (int)(wrap == S2D_WRAP_MIRROR && fmod(lap, 2) != 0 ? (lap + 1) * size - 1 - index : index - lap * size);
}

static model_color texel(const model_texture *texture, int level, double x, double y) {
    const model_level *from = &texture->levels[level];
    return from
        ->texels[wrapped(texture->wrap, y, from->size[1]) * from->size[0] + wrapped(texture->wrap, x, from->size[0])];
}

/* The mean colour over an area of a level. */
static model_color mean(const model_texture *texture, int level, double x, double y, double width, double height) {
    model_color sum = {0};
    for (int row = (int)floor(y); row < y + height; row++)
        for (int column = (int)floor(x); column < x + width; column++)
            add(&sum, texel(texture, level, column, row),
                (fmin(column + 1, x + width) - fmax(column, x)) * (fmin(row + 1, y + height) - fmax(row, y)) /
                    (width * height));
    return sum;
}

static model_level *add_level(model_texture *texture, int width, int height) {
    model_level *level = &texture->levels[texture->level_count++];
    *level = (model_level){{width, height}, calloc((size_t)width * (size_t)height, sizeof(model_color))};
    return level;
}

model_texture model_texture_create(const s2d_texture_desc *desc) {
    model_texture texture = {.filter = desc->filter, .wrap = desc->wrap};
    model_level *level = add_level(&texture, desc->width, desc->height);
    for (int i = 0; i < desc->width * desc->height; i++) {
        const s2d_color c = desc->pixels[i];
        level->texels[i] = (model_color){{c.r * c.a / 255.0, c.g * c.a / 255.0, c.b * c.a / 255.0, c.a}};
    }
    while (desc->mipmaps && level->size[0] * level->size[1] > 1) {
        const int *above = level->size;
        level = add_level(&texture, above[0] > 1 ? above[0] / 2 : 1, above[1] > 1 ? above[1] / 2 : 1);
        const double width = (double)above[0] / level->size[0];
        const double height = (double)above[1] / level->size[1];
        for (int y = 0; y < level->size[1]; y++)
            for (int x = 0; x < level->size[0]; x++)
                level->texels[y * level->size[0] + x] =
                    mean(&texture, texture.level_count - 2, x * width, y * height, width, height);
    }
    return texture;
}

void model_texture_free(model_texture *texture) {
    for (int i = 0; i < texture->level_count; i++)
        free(texture->levels[i].texels);
}

/* How much of the texel after an edge shows, this many texels past that edge. */
static double share_past_edge(s2d_filter filter, double distance, const axis *along) {
    if (filter == S2D_FILTER_NEAREST)
        return distance >= 0;
    const double blur = filter == S2D_FILTER_PIXEL_ART ? fmin(hypot(along->across, along->down), 1) : 1;
    return clamp(0.5 + distance / blur, 0, 1);
}

/* A bit of `leaning` says for each axis which way to go if the centre of a texel is on an edge of a smaller level. */
static model_color filtered(const model_texture *texture, int level, const axis axes[2], int leaning) {
    double before[2];
    double after[2];
    double share[2];
    for (int i = 0; i < 2; i++) {
        const double scale = (double)texture->levels[level].size[i] / texture->levels[0].size[i];
        /* The filter moves a place among the full-size texels. A nearest one then takes the nearest of each level. */
        const double full_edge = round(axes[i].place);
        const double place =
            (full_edge - 0.5 + share_past_edge(texture->filter, axes[i].place - full_edge, &axes[i])) * scale;
        const double edge = round(place);
        share[i] = texture->filter == S2D_FILTER_NEAREST ? place > edge + (leaning >> i & 1 ? 1e-9 : -1e-9)
                                                         : place - edge + 0.5;
        before[i] = level > 0 ? edge - 1 : clamp(edge - 1, axes[i].first, axes[i].end - 1);
        after[i] = level > 0 ? edge : clamp(edge, axes[i].first, axes[i].end - 1);
    }
    model_color sum = {0};
    add(&sum, texel(texture, level, before[0], before[1]), (1 - share[0]) * (1 - share[1]));
    add(&sum, texel(texture, level, after[0], before[1]), share[0] * (1 - share[1]));
    add(&sum, texel(texture, level, before[0], after[1]), (1 - share[0]) * share[1]);
    add(&sum, texel(texture, level, after[0], after[1]), share[0] * share[1]);
    return sum;
}

/* Near the edge of a source, a shrunken pixel is some mix of means over the source's own blocks nearby, each at least
 * half a pixel wide. */
static model_range blocks_nearby(const model_texture *texture, const axis axes[2], double level, double reach) {
    double from[2];
    double to[2];
    double side[2];
    for (int i = 0; i < 2; i++) {
        const axis *along = &axes[i];
        side[i] = fmax(fmin(exp2(floor(level) - 1), floor((along->end - along->first) / 4)), 1);
        const double place = clamp(along->place, along->first, along->end);
        from[i] = floor(clamp(place - reach, along->first, along->end - side[i]));
        to[i] = clamp(place + reach - side[i], from[i], along->end - side[i]);
    }
    model_range range = {{{255, 255, 255, 255}}, {{0}}};
    const bool are_large = side[0] * side[1] > 32; /* so their means change slowly */
    const double steps[2] = {are_large ? ceil(side[0] / 4) : 1, are_large ? ceil(side[1] / 4) : 1};
    for (int row = 0; from[1] + row * steps[1] < to[1] + steps[1]; row++) {
        for (int column = 0; from[0] + column * steps[0] < to[0] + steps[0]; column++) {
            const model_color block = mean(texture, 0, fmin(from[0] + column * steps[0], to[0]),
                                           fmin(from[1] + row * steps[1], to[1]), side[0], side[1]);
            model_include(&range, (model_range){block, block});
        }
    }
    return range;
}

static model_range sample(const model_texture *texture, const axis axes[2]) {
    const double texels_to_a_pixel = fmax(hypot(axes[0].across, axes[1].across), hypot(axes[0].down, axes[1].down));
    const double level = clamp(log2(texels_to_a_pixel), 0, texture->level_count - 1);
    const double reach = 3 * exp2(ceil(level));
    for (int i = 0; i < 2 && level > 0; i++) {
        const bool is_whole = axes[i].first == 0 && axes[i].end == texture->levels[0].size[i];
        const bool all_is_whole = is_whole && axes[!i].first == 0 && axes[!i].end == texture->levels[0].size[!i];
        if (!all_is_whole && (axes[i].place - reach < axes[i].first || axes[i].place + reach > axes[i].end))
            return blocks_nearby(texture, axes, level, reach);
    }
    model_range range = {{{255, 255, 255, 255}}, {{0}}};
    for (int leanings = 0; leanings < (texture->filter == S2D_FILTER_NEAREST && level > 0 ? 16 : 1); leanings++) {
        model_color sum = {0};
        add(&sum, filtered(texture, (int)floor(level), axes, leanings % 4), 1 - (level - floor(level)));
        add(&sum, filtered(texture, (int)ceil(level), axes, leanings / 4), level - floor(level));
        model_include(&range, (model_range){sum, sum});
    }
    return range;
}

/* From a point in pixels to the sprite's own square, where (0, 0) is the top left of its picture and (1, 1) the bottom
 * right. */
static void find_in_square(const s2d_sprite *sprite, s2d_transform t, double x, double y, double out[2]) {
    const double determinant = (double)t.a * t.d - (double)t.b * t.c;
    const double dx = (t.d * (x - t.tx) - t.c * (y - t.ty)) / determinant - sprite->position.x;
    const double dy = (t.a * (y - t.ty) - t.b * (x - t.tx)) / determinant - sprite->position.y;
    const double angle = sprite->rotation;
    out[0] = (dx * cos(angle) + dy * sin(angle)) / sprite->size.x + sprite->origin.x;
    out[1] = (dy * cos(angle) - dx * sin(angle)) / sprite->size.y + sprite->origin.y;
    out[0] = sprite->flip_x ? 1 - out[0] : out[0];
    out[1] = sprite->flip_y ? 1 - out[1] : out[1];
}

bool model_covers(const s2d_sprite *sprite, s2d_transform transform, double x, double y) {
    double here[2];
    find_in_square(sprite, transform, x, y, here);
    return here[0] >= 0 && here[0] < 1 && here[1] >= 0 && here[1] < 1;
}

static model_color tinted(model_color color, s2d_color tint) {
    const double factors[4] = {tint.r, tint.g, tint.b, 255};
    for (int c = 0; c < 4; c++)
        color.channels[c] *= factors[c] / 255 * tint.a / 255;
    return color;
}

model_range model_color_at(const model_texture *texture, const s2d_sprite *sprite, s2d_transform transform, double x,
                           double y) {
    double here[2];
    double right[2];
    double below[2];
    find_in_square(sprite, transform, x, y, here);
    find_in_square(sprite, transform, x + 1, y, right);
    find_in_square(sprite, transform, x, y + 1, below);

    const double starts[2] = {sprite->source.x, sprite->source.y};
    const double lengths[2] = {sprite->source.w, sprite->source.h};
    const double tilings[2] = {sprite->tiling.x, sprite->tiling.y};
    const int *size = texture->levels[0].size;
    const bool wraps = texture->wrap != S2D_WRAP_CLAMP;
    const bool wraps_whole =
        wraps && starts[0] == 0 && starts[1] == 0 && lengths[0] == size[0] && lengths[1] == size[1];
    axis axes[2];
    for (int i = 0; i < 2; i++) {
        const double tiles = tilings[i] != 0 ? tilings[i] : 1;
        const double in_tile = here[i] * tiles - (wraps_whole ? 0 : floor(here[i] * tiles));
        axes[i] = (axis){starts[i] + in_tile * lengths[i], (right[i] - here[i]) * tiles * lengths[i],
                         (below[i] - here[i]) * tiles * lengths[i], floor(starts[i]), ceil(starts[i] + lengths[i])};
        if (!wraps) {
            axes[i].first = clamp(axes[i].first, 0, size[i] - 1);
            axes[i].end = clamp(axes[i].end, 1, size[i]);
        } else if (axes[i].end - axes[i].first >= size[i] * (texture->wrap == S2D_WRAP_MIRROR ? 2 : 1) ||
                   (axes[i].first == 0 && axes[i].end == size[i])) {
            axes[i].first = -INFINITY; /* every texel on this axis is the source's */
            axes[i].end = INFINITY;
        }
    }
    const model_range range = sample(texture, axes);
    return (model_range){tinted(range.low, sprite->color), tinted(range.high, sprite->color)};
}
