// The browser's convert_utf16, for encoding.c.
mergeInto(LibraryManager.library, {
    s2di_js_convert_utf16: function (out, units, byteCount) {
        try {
            const decoder = new TextDecoder(HEAPU8[units] == 0xFE ? 'utf-16be' : 'utf-16le', {fatal: true});
            const bytes = new TextEncoder().encode(decoder.decode(HEAPU8.slice(units, units + byteCount)));
            HEAPU8.set(bytes, out);
            return bytes.length;
        } catch (error) {
            return -1;
        }
    },
});
