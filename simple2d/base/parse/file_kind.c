#include "base/parse/file_kind.h"

#include <string.h>

#include "base/compiler.h"

s2di_file_kind s2di_kind_of_file(const void *bytes, size_t count) {
    static const struct {
        size_t at;
        const char *signature;
        s2di_file_kind kind;
    } kinds[] = {
        {0, "\x89PNG", {"a PNG image", NULL}},
        {0, "\xFF\xD8", {"a JPEG image", NULL}},
        {0, "GIF8", {"a GIF image", NULL}},
        {8, "WEBPVP8", {"a WebP image", NULL}},
        {4, "ftypavi", {"an AVIF image", NULL}},
        {4, "ftyp", {"a HEIC image or a video", NULL}},
        {4, "JXL ", {"a JPEG XL image", NULL}},
        {0, "\xFF\x0A", {"a JPEG XL image", NULL}},
        {4, "jP  ", {"a JPEG 2000 image", NULL}},
        {0, "II*", {"a TIFF image", NULL}},
        {0, "MM", {"a TIFF image", NULL}},
        {0, "8BPS", {"a Photoshop document", NULL}},
        {0, "gimp xcf", {"a GIMP document", NULL}},
        {4, "\xE0\xA5", {"an Aseprite document", NULL}},
        {0, "DDS ", {"a DDS texture", NULL}},
        {1, "KTX", {"a KTX texture", NULL}},
        {0, "qoif", {"a QOI image", NULL}},
        {0, "%PDF", {"a PDF document", NULL}},
        {0, "bplist", {"a property list, as Cocos2d uses", NULL}},
        {0, "[gd_", {"a Godot resource", NULL}},
        {0, "fileFormatVersion:", {"a Unity .meta file", NULL}},
        {0, "info face=", {"a BMFont font", NULL}},
        {0, "BMF\x03", {"a BMFont font", NULL}},
        {0, "PK\x03\x04", {"a zip archive", "Unpack it."}},
        {0, "\x1F\x8B", {"a gzip archive", "Unpack it."}},
        {0, "version https://git-lfs", {"a Git LFS pointer", "Run `git lfs pull`."}},
    };
    for (size_t i = 0; i < S2DI_COUNT(kinds); i++) {
        const size_t length = strlen(kinds[i].signature);
        if (kinds[i].at + length <= count && memcmp((const char *)bytes + kinds[i].at, kinds[i].signature, length) == 0)
            return kinds[i].kind;
    }
    return (s2di_file_kind){0};
}
