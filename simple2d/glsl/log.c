/* Messages about the user's own files: our own, and those made from a compiler's log. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "glsl/stage.h"

enum { MAX_QUOTE_BYTES = 400 };

/* "file:line: problem", then the line itself. */
static int describe(const s2di_reader *reader, const s2di_token *at, const char *problem, size_t problem_bytes,
                    char *out, size_t room) {
    const s2di_source *source = reader->sources.items[at->file];
    const char *quote = source->text ? source->text : "";
    for (uint32_t line = 1; line < at->line && strchr(quote, '\n'); line++)
        quote = strchr(quote, '\n') + 1;
    quote += strspn(quote, " \t");
    const size_t quote_bytes = strcspn(quote, "\n");
    return snprintf(out, room, "%s:%u: %.*s\n    line %u | %.*s", source->name, (unsigned)at->line, (int)problem_bytes,
                    problem, (unsigned)at->line, quote_bytes < MAX_QUOTE_BYTES ? (int)quote_bytes : MAX_QUOTE_BYTES,
                    quote);
}

void s2di_reader_fail(s2di_reader *reader, s2d_error_code code, const s2di_token *at, const char *format, ...) {
    if (reader->failed)
        return;
    reader->failed = true;
    char problem[S2DI_MESSAGE_BYTES / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);
    char message[S2DI_MESSAGE_BYTES];
    describe(reader, at, problem, strlen(problem), message, sizeof message);
    s2di_report(reader->env, code, reader->call, "%s", message);
}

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

static int describe_entry(const s2di_stage *stage, const char *entry, char *out, size_t room) {
    const char *entry_end = entry + strcspn(entry, "\n");
    const char *text = entry;
    const size_t line = parse_entry(entry, entry_end, &text);
    if (line == 0 || line > stage->lines.count || stage->lines.items[line - 1].line == 0)
        return snprintf(out, room, "%.*s", (int)(entry_end - text), text);
    return describe(stage->reader, &stage->lines.items[line - 1], text, (size_t)(entry_end - text), out, room);
}

void s2di_stage_report(const s2di_stage *stage, const char *label, const char *log) {
    s2di_reader *reader = stage->reader;
    char entries[S2DI_MESSAGE_BYTES] = "";
    size_t used = 0;
    for (log += strspn(log, "\n"); *log && used + 1 < sizeof entries; log += strspn(log, "\n")) {
        entries[used++] = '\n';
        used += (size_t)describe_entry(stage, log, entries + used, sizeof entries - used);
        log += strcspn(log, "\n");
    }
    const char *dialect = " as GLSL ES 3.00, which never turns an int into a float (write 1.0 or float(i)), and has "
                          "no doubles or noperspective";
    s2di_report(reader->env, S2D_ERROR_SHADER, reader->call, "program \"%s\" does not compile%s.%s", label,
                reader->es ? dialect : "", entries);
    reader->failed = true;
}
