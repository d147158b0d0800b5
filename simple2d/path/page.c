#include "path/page.h"

/* In texels. The corners of a quad may sample this far before its first texel. */
enum { MARGIN = 4 };

bool s2di_page_restart(s2d_context *gc, s2di_job *job, s2di_page *page, const s2di_page_desc *desc) {
    s2di_page_upload(gc, page);
    if (page->texture) {
        s2di_texture_will_change(gc, page->texture);
        if (page->texture->mesh_users > 0 || page->size != desc->size) {
            s2di_texture_abandon(gc, page->texture);
            page->texture = NULL;
        }
    }
    *page = (s2di_page){page->texture,
                        desc->size,
                        desc->lane_width,
                        MARGIN,
                        MARGIN,
                        MARGIN,
                        {page->lane.items, 0, page->lane.capacity}};
    const s2d_texture_desc texture = {desc->size, desc->size, .format = S2D_PIXEL_A8, .label = "path coverage"};
    if (!page->texture && S2DI_JOB_RESERVE(job, page->lane, (size_t)desc->size * (size_t)desc->lane_width))
        page->texture = s2di_texture_create(gc, job->call, &texture);
    if (page->texture)
        page->texture->is_expendable = !desc->outlives_context;
    job->has_failed |= !page->texture;
    return page->texture != NULL;
}

uint8_t *s2di_page_take(s2d_context *gc, s2di_page *page, int rows, s2d_vec2 *at) {
    if (!page->texture)
        return NULL;
    if (page->y + rows + MARGIN > page->size) {
        if (page->x + 2 * page->lane_width + MARGIN > page->size)
            return NULL;
        s2di_page_upload(gc, page);
        page->x += page->lane_width;
        page->y = page->uploaded_y = MARGIN;
    }
    *at = (s2d_vec2){(float)page->x, (float)page->y};
    page->y += rows;
    return &page->lane.items[(ptrdiff_t)(page->y - rows) * page->lane_width];
}

void s2di_page_upload(s2d_context *gc, s2di_page *page) {
    const s2di_box box = {page->x, page->uploaded_y, page->x + page->lane_width, page->y};
    page->uploaded_y = page->y;
    if (!s2di_box_is_empty(box))
        s2di_texture_write(gc, page->texture, box, &page->lane.items[(ptrdiff_t)box.y0 * page->lane_width],
                           page->lane_width);
}
