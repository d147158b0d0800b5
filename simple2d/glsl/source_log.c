/* Turns a compiler's log into messages about the user's own files. */
#include "glsl/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Drivers write "0:12(5): text", "0(12) : text" or "ERROR: 0:12: text". Returns the line, or 0 if there is none. */
static size_t parse_entry(const char *entry, const char *entry_end, const char **text) {
    const char *digits = entry + strspn(entry, "ABCDEFGHIJKLMNOPQRSTUVWXYZ: ");
    char *after = NULL;
    (void)strtoul(digits, &after, 10);
    if (after == digits || after >= entry_end || (*after != ':' && *after != '('))
        return 0;
    const size_t line = strtoul(after + 1, &after, 10);
    const char *separator = strstr(after, ": ");
    if (!separator || separator + 2 > entry_end)
        return 0;
    *text = separator + 2;
    return line;
}

/* Line `*number` of `text`, or its last one if it is shorter. */
static const char *find_line(const char *text, size_t *number) {
    size_t reached = 1;
    for (const char *end = strchr(text, '\n'); reached < *number && end && end[1]; end = strchr(text, '\n')) {
        text = end + 1;
        reached++;
    }
    *number = reached;
    return text + strspn(text, " \t");
}

static int describe(const s2di_source *source, char *out, size_t room, const char *entry, size_t header_lines) {
    const char *entry_end = entry + strcspn(entry, "\n");
    const char *text = entry;
    const size_t log_line = parse_entry(entry, entry_end, &text);
    const s2di_source_span *span = NULL;
    for (size_t i = 0; i < source->spans.count && source->spans.items[i].text_line + header_lines <= log_line; i++)
        span = &source->spans.items[i];
    if (!span)
        return snprintf(out, room, "\n%.*s", (int)(entry_end - text), text);
    const s2di_source_file *file = &source->files.items[span->file];
    size_t line = span->file_line + (log_line - header_lines - span->text_line);
    const char *quote = find_line(file->text, &line);
    return snprintf(out, room, "\n%s:%zu: %.*s\n    line %zu | %.*s", file->name, line, (int)(entry_end - text), text,
                    line, (int)strcspn(quote, "\n"), quote);
}

void s2di_source_report(const s2di_source *source, const char *label, const char *log, size_t header_lines) {
    char entries[S2DI_MESSAGE_BYTES] = "";
    size_t used = 0;
    for (const char *entry = log + strspn(log, "\n"); *entry && used < sizeof entries; entry += strspn(entry, "\n")) {
        used += (size_t)describe(source, entries + used, sizeof entries - used, entry, header_lines);
        entry += strcspn(entry, "\n");
    }
    s2di_report(source->env, S2D_ERROR_SHADER, source->call, "program \"%s\" does not compile.%s", label, entries);
}
