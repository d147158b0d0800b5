#include "kit/sheet_files/loader.h"

#include "base/file.h"
#include "base/parse/encoding.h"
#include "base/parse/file_kind.h"
#include "texture/texture.h"

enum { MAX_PAGES = 256, MAX_FILE_BYTES = 8 << 20 };

bool s2di_loader_refuse(const s2di_loader *load, const char *kind, const char *cure) {
    return S2DI_BAD_SHEET(load, " is %s. %s", kind,
                          cure ? cure
                               : "Export a sheet as JSON hash or array, as a libGDX or Spine atlas, or as Sparrow or "
                                 "Starling XML.");
}

char *s2di_loader_decode(s2di_loader *load, const char *path, const void *bytes, size_t count) {
    if (count > MAX_FILE_BYTES - load->byte_count) {
        s2di_report(load->env, S2D_ERROR_LIMIT, load->call,
                    "byte_count is %zu. A sheet's file may have at most %d bytes.", count, MAX_FILE_BYTES);
        return NULL;
    }
    load->byte_count += count;
    load->path = path;
    /* An atlas starts with any name at all, which may look like a signature. */
    const s2di_file_kind kind = s2di_kind_of_file(bytes, count);
    if (!kind.name || !memchr(bytes, '\0', count))
        return s2di_decode_text(load->env, load->call, path, bytes, count);
    s2di_loader_refuse(load, kind.name,
                       strstr(kind.name, "image") ? "Load the file that lists its frames, or use s2d_sheet_from_grid."
                                                  : kind.cure);
    return NULL;
}

char *s2di_loader_read(s2di_loader *load, const char *path) {
    s2di_file file;
    if (!s2di_file_read(load->env, load->call, path, MAX_FILE_BYTES - load->byte_count, &file))
        return NULL;
    char *text = s2di_loader_decode(load, path, file.bytes, file.count);
    s2di_free(load->env, file.bytes);
    return text;
}

const char *s2di_number_fault(double number, s2di_number_range range) {
    static const char *const words[] = {"a number within a million of 0", "a number from 0 to a million",
                                        "a number from a millionth to a million", "a whole number from 0 to a million"};
    const double largest = 1e6;
    const double lowest[] = {-largest, 0, 1 / largest, 0};
    const bool fits = number >= lowest[range] && number <= largest && (range != S2DI_WHOLE || number == floor(number));
    return fits ? NULL : words[range];
}

static char *own_png(const s2di_loader *load) {
    static const char extension[] = ".png";
    const char *dot = strrchr(load->path, '.');
    const size_t stem = dot && !strpbrk(dot, "/\\") ? (size_t)(dot - load->path) : strlen(load->path);
    char *png = s2di_allocate(load->env, load->call, stem + sizeof extension, 1);
    if (png) {
        memcpy(png, load->path, stem);
        memcpy(png + stem, extension, sizeof extension);
    }
    return png;
}

static char *find_image(const s2di_loader *load, const s2di_page_desc *page) {
    if (!page->image || !*page->image)
        return own_png(load);
    char *named = s2di_path_exported(load->env, load->call, load->path, page->image);
    if (!named || !page->image_is_a_guess || s2di_file_exists(load->env, named))
        return named;
    char *own = own_png(load);
    const bool takes_own = !own || s2di_file_exists(load->env, own);
    s2di_free(load->env, takes_own ? named : own);
    return takes_own ? own : named;
}

static s2d_texture load_image(s2di_loader *load, const s2di_page_desc *page) {
    s2di_sheet *sheet = load->sheet;
    if (!S2DI_RESERVE(load->env, load->call, sheet->owned_textures, sheet->owned_textures.count + 1))
        return (s2d_texture){0};
    char *path = find_image(load, page);
    const s2d_texture_desc desc = {.filter = load->desc.filter ? load->desc.filter : page->filter,
                                   .mipmaps = load->desc.mipmaps || page->mipmaps,
                                   .alpha = load->desc.alpha ? load->desc.alpha : page->alpha};
    const bool alpha_is_unknown = page->alpha_is_unknown && desc.alpha == S2D_ALPHA_STRAIGHT;
    const bool is_there =
        path &&
        (s2di_file_exists(load->env, path) ||
         S2DI_BAD_SHEET(load, " needs the image \"%s\", which is missing. Put it there, or pass a texture.", path));
    const s2d_texture texture =
        s2di_texture_handle(is_there ? s2di_texture_load(load->gc, load->call, path, &desc, alpha_is_unknown) : NULL);
    s2di_free(load->env, path);
    if (texture.id != 0)
        sheet->owned_textures.items[sheet->owned_textures.count++] = texture;
    return texture;
}

bool s2di_loader_has_room_for_a_page(const s2di_loader *load) {
    if (load->page_count > 0 && !load->has_folder)
        return S2DI_FAIL(load->env, S2D_ERROR_FILE, load->call,
                         "the sheet has several pages. Load it with s2d_sheet_load, which can use a read callback.");
    return load->page_count < MAX_PAGES ||
           S2DI_FAIL(load->env, S2D_ERROR_LIMIT, load->call, "\"%s\" takes the sheet over %d pages. Split it.",
                     load->path, MAX_PAGES);
}

bool s2di_loader_add_page(s2di_loader *load, const s2di_page_desc *desc) {
    if (!s2di_loader_has_room_for_a_page(load))
        return false;
    const bool is_given = load->page_count++ == 0 && load->desc.texture.id != 0;
    load->page.texture = is_given ? load->desc.texture : load_image(load, desc);
    if (load->page.texture.id == 0)
        return false;
    load->page.texels = s2d_texture_size(load->gc, load->page.texture);
    load->page.scale = desc->scale;
    return true;
}

static uint16_t border_within(float border, float room) {
    return (uint16_t)s2di_clamp(border, 0, fminf(room, UINT16_MAX));
}

s2d_margins s2di_borders_around(s2d_rect middle, s2d_vec2 size) {
    if (middle.x == 0 && middle.y == 0 && middle.w == 0 && middle.h == 0)
        return (s2d_margins){0};
    const uint16_t left = border_within(middle.x, size.x);
    const uint16_t top = border_within(middle.y, size.y);
    return (s2d_margins){left, top, border_within(size.x - middle.x - middle.w, size.x - (float)left),
                         border_within(size.y - middle.y - middle.h, size.y - (float)top)};
}

s2d_vec2 s2di_origin_at(s2d_vec2 pivot, s2d_vec2 size) {
    return (s2d_vec2){size.x >= 1 ? pivot.x / size.x : 0, size.y >= 1 ? pivot.y / size.y : 0};
}

const s2d_frame *s2di_loader_add_frame(s2di_loader *load, const s2di_packed_frame *packed) {
    const s2d_rect trim = packed->trim;
    const bool rotated = packed->quarter_turns % 2;
    const float scale = load->page.scale;
    const s2d_frame frame = {
        .name = packed->name,
        .texture = load->page.texture,
        .source = {packed->corner.x, packed->corner.y, rotated ? trim.h : trim.w, rotated ? trim.w : trim.h},
        .trim = {trim.x / scale, trim.y / scale, trim.w / scale, trim.h / scale},
        .size = {packed->size.x / scale, packed->size.y / scale},
        .origin = packed->origin,
        .seconds = packed->seconds > 0 ? packed->seconds : S2DI_DEFAULT_FRAME_SECONDS,
        .rotated = rotated,
        .upside_down = packed->quarter_turns >= 2,
        .borders = s2di_borders_around(packed->middle, packed->size),
    };
    const s2d_rect source = frame.source;
    const s2d_vec2 texels = load->page.texels;
    const bool is_inside =
        (source.x + source.w <= texels.x && source.y + source.h <= texels.y) ||
        S2DI_BAD_SHEET(load,
                       ", frame \"%.200s\": %gx%g at (%g, %g) is outside the %gx%g image. Export the two together.",
                       frame.name, (double)source.w, (double)source.h, (double)source.x, (double)source.y,
                       (double)texels.x, (double)texels.y);
    return is_inside ? s2di_sheet_add_frame(load->env, load->call, load->path, load->sheet, &frame) : NULL;
}
