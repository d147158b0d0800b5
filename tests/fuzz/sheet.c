/* Any bytes as a sprite sheet. What loads must have frames that lie in the texture, and animations that play. */
#include <string.h>

#include <simple2d/simple2d.h>

#include "fuzz/target.h"

enum { TEXELS = 256 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    static s2d_context *gc;
    static s2d_texture texture;
    if (!gc) {
        gc = s2d_context_create_headless(&(s2d_context_desc){.on_error = ignore_error});
        texture = s2d_texture_create(gc, &(s2d_texture_desc){.width = TEXELS, .height = TEXELS});
        require(texture.id != 0);
    }
    const s2d_sheet sheet = s2d_sheet_load_memory(gc, bytes, count, texture);
    require((sheet.id != 0) == (s2d_take_error(gc).code == S2D_OK));
    if (sheet.id == 0)
        return 0;
    for (size_t i = 0; i < s2d_sheet_frame_count(gc, sheet); i++) {
        const s2d_frame frame = s2d_sheet_frame(gc, sheet, i);
        require(frame.source.x >= 0 && frame.source.x + frame.source.w <= TEXELS && frame.seconds > 0);
        require(frame.source.y >= 0 && frame.source.y + frame.source.h <= TEXELS && frame.size.x >= 0);
        require(strcmp(s2d_sheet_find_frame(gc, sheet, frame.name).name, frame.name) == 0);
        require(s2d_nine_slice_of_frame(gc, frame, 0).texture.id == texture.id);
    }
    for (size_t i = 0; i < s2d_sheet_animation_count(gc, sheet); i++)
        require(s2d_animation_frame(gc, s2d_sheet_animation(gc, sheet, i), 1.23).texture.id == texture.id);
    s2d_sheet_destroy(gc, sheet);
    require(s2d_take_error(gc).code == S2D_OK);
    return 0;
}
