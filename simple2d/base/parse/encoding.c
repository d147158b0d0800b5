#include "base/parse/encoding.h"

#include <string.h>

/* A 16-bit unit becomes at most three bytes. */
static size_t room_for_utf16(size_t byte_count) {
    return byte_count / 2 * 3;
}

#ifdef _WIN32

#include <stdlib.h>
#include <windows.h>

/* `units` starts with the mark, and is scratch. SIZE_MAX if it is not UTF-16. */
static size_t convert_utf16(char *out, char *units, size_t byte_count) {
    if (units[0] == '\xFE')
        _swab(units, units, (int)byte_count);
    const int count = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, (const wchar_t *)(void *)units + 1,
                                          (int)(byte_count / 2 - 1), out, (int)room_for_utf16(byte_count), NULL, NULL);
    return count > 0 || byte_count == 2 ? (size_t)count : SIZE_MAX;
}

#elif defined(__EMSCRIPTEN__)

/* In encoding.js. Its iconv would bring the tables of every encoding, which outweigh the rest of a small program. */
size_t s2di_js_convert_utf16(char *out, const char *units, size_t byte_count);
#define convert_utf16 s2di_js_convert_utf16

#else

#include <iconv.h>

static size_t convert_utf16(char *out, char *units, size_t byte_count) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return SIZE_MAX;
    char *end = out;
    size_t room = room_for_utf16(byte_count);
    const size_t result = iconv(converter, &units, &byte_count, &end, &room);
    iconv_close(converter);
    return result == SIZE_MAX ? SIZE_MAX : (size_t)(end - out);
}

#endif

static bool starts_with(const void *bytes, size_t count, const char *mark) {
    return count >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

char *s2di_decode_text(s2di_env *env, const char *call, const char *path, const void *bytes, size_t count) {
    const bool is_utf16 = starts_with(bytes, count, "\xFF\xFE") || starts_with(bytes, count, "\xFE\xFF");
    const size_t skipped = starts_with(bytes, count, "\xEF\xBB\xBF") ? 3 : 0;
    const size_t room = is_utf16 ? (room_for_utf16(count) + 1) / 2 * 2 : 0;
    char *text = s2di_reallocate(env, call, NULL, room + count + 1, 1);
    if (!text)
        return NULL;
    count -= skipped;
    memcpy(text + room, (const char *)bytes + skipped, count);
    if (is_utf16)
        count = convert_utf16(text, text + room, count / 2 * 2);
    while (count != SIZE_MAX && count > 0 && text[count - 1] == '\0')
        count--;
    if (count == SIZE_MAX || memchr(text, '\0', count)) {
        s2di_free(env, text);
        s2di_report(env, S2D_ERROR_FILE, call,
                    "\"%s\" is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8.", path);
        return NULL;
    }
    text[count] = '\0';
    return text;
}
