#include "texture/atlas.h"

#include "base/shelves.h"

enum { MAX_PAGES = 8, BORDER = 1, FRAMES_BETWEEN_REVIEWS = 64 };

typedef struct {
    s2di_texture *texture; /* NULL until it is needed */
    size_t copy_count;
    int taken_texels, busy_texels; /* handed out since it was last emptied; drawn from since the last review */
    s2di_shelves shelves;
} page;

struct s2di_atlas {
    page pages[MAX_PAGES];
    bool crowded;        /* since the last review, a texture found no room in the first page */
    int smallest_misfit; /* nothing with both sides this long fits anywhere, until a page is emptied */
};

static int texels_of(const s2di_texture *texture) {
    return (texture->gl.width + 2 * BORDER) * (texture->gl.height + 2 * BORDER);
}

static void empty_page(s2di_atlas *atlas, page *emptied) {
    *emptied = (page){emptied->texture, .shelves = {.size = S2DI_ATLAS_PAGE_SIZE}};
    atlas->smallest_misfit = S2DI_ATLAS_PAGE_SIZE;
}

bool s2di_atlas_create(s2d_context *gc, const char *call) {
    s2di_atlas *atlas = s2di_resources_of(gc)->atlas = s2di_allocate(s2di_env_of(gc), call, 1, sizeof *atlas);
    for (size_t i = 0; atlas && i < MAX_PAGES; i++)
        empty_page(atlas, &atlas->pages[i]);
    return atlas != NULL;
}

static page *page_of(s2di_atlas *atlas, const s2di_texture *texture) {
    page *found = atlas->pages;
    while (found->texture != texture->atlas.page)
        found++;
    return found;
}

static bool find_room(s2d_context *gc, const char *call, s2di_texture *texture) {
    static const s2d_texture_desc page_desc = {S2DI_ATLAS_PAGE_SIZE, S2DI_ATLAS_PAGE_SIZE, .render_target = true,
                                               .label = "simple2d atlas"};
    s2di_atlas *atlas = s2di_resources_of(gc)->atlas;
    s2di_atlas_entry *entry = &texture->atlas;
    const int width = texture->gl.width + 2 * BORDER;
    const int height = texture->gl.height + 2 * BORDER;
    for (page *next = atlas->pages; next < atlas->pages + MAX_PAGES && S2DI_MIN(width, height) < atlas->smallest_misfit;
         next++) {
        if (!next->texture)
            next->texture = s2di_texture_create(gc, call, &page_desc);
        if (!next->texture)
            return false;
        if (s2di_shelves_place(&next->shelves, width, height, &entry->x, &entry->y)) {
            entry->page = next->texture;
            entry->x += BORDER;
            entry->y += BORDER;
            next->copy_count++;
            next->taken_texels += texels_of(texture);
            return true;
        }
        atlas->crowded = true;
    }
    atlas->crowded = true;
    atlas->smallest_misfit = S2DI_MIN(atlas->smallest_misfit, S2DI_MAX(width, height));
    return false;
}

bool s2di_atlas_admit(s2d_context *gc, const char *call, s2di_texture *texture, s2di_texture *companion) {
    s2di_atlas_entry *entry = &texture->atlas;
    if (companion)
        entry->wanted = companion->atlas.wanted = true;
    /* A texture that changes all the time would be copied all the time. */
    if (entry->page ? entry->changed_frame + 1 >= s2di_frame_number(gc) : !find_room(gc, call, texture))
        return false;
    s2di_gl_texture_copy_bordered(s2di_use_gl(gc), &texture->gl, &entry->page->gl, entry->x, entry->y);
    s2di_leave_gl(gc);
    entry->stale = false;
    return true;
}

void s2di_atlas_remove(s2d_context *gc, s2di_texture *texture) {
    s2di_atlas *atlas = s2di_resources_of(gc)->atlas;
    if (!atlas || !texture->atlas.page)
        return;
    page *home = page_of(atlas, texture);
    texture->atlas.page = NULL;
    if (--home->copy_count == 0)
        empty_page(atlas, home);
}

/* Empties each page that is mostly dead or idle. Its busy textures come back, packed tight, as they are drawn. */
static void evict(s2d_context *gc) {
    s2di_atlas *atlas = s2di_resources_of(gc)->atlas;
    for (size_t i = 0; i < MAX_PAGES; i++)
        atlas->pages[i].busy_texels = 0;
    size_t position = 0;
    for (s2di_texture *texture; (texture = s2di_pool_next(&s2di_resources_of(gc)->textures, &position));)
        if (texture->atlas.page && texture->atlas.last_frame + FRAMES_BETWEEN_REVIEWS >= s2di_frame_number(gc))
            page_of(atlas, texture)->busy_texels += texels_of(texture);
    position = 0;
    for (s2di_texture *texture; (texture = s2di_pool_next(&s2di_resources_of(gc)->textures, &position));) {
        const page *home = texture->atlas.page ? page_of(atlas, texture) : NULL;
        if (home && home->busy_texels < home->taken_texels / 2)
            s2di_atlas_remove(gc, texture);
    }
}

void s2di_atlas_review(s2d_context *gc) {
    s2di_atlas *atlas = s2di_resources_of(gc)->atlas;
    if (!atlas || s2di_frame_number(gc) % FRAMES_BETWEEN_REVIEWS != 0)
        return;
    /* Pages that have stayed empty go back to the driver, all but the first. */
    for (page *spare = atlas->pages + 1; spare < atlas->pages + MAX_PAGES; spare++) {
        if (spare->texture && spare->copy_count == 0 && !atlas->crowded) {
            s2di_texture_destroy(gc, spare->texture);
            spare->texture = NULL;
        }
    }
    if (atlas->crowded)
        evict(gc);
    atlas->crowded = false;
}
