#include "base/parse/xml.h"

#include <expat.h>
#include <limits.h>

enum { MAX_DEPTH = 256 };

typedef struct {
    s2di_env *env;
    const char *call, *path;
    XML_Parser parser;
    s2di_xml_visitor *visit;
    void *user;
    size_t depth, skipped_lines;
    bool stopped; /* with a report */
} reading;

static size_t current_line(const reading *in) {
    return in->skipped_lines + (size_t)XML_GetCurrentLineNumber(in->parser);
}

static void stop(reading *in) {
    in->stopped = true;
    XML_StopParser(in->parser, XML_FALSE);
}

static void XMLCALL enter_element(void *user, const XML_Char *name, const XML_Char **attributes) {
    reading *in = user;
    const s2di_xml_element element = {name, attributes, in->depth++, current_line(in)};
    if (element.depth == MAX_DEPTH)
        s2di_report(in->env, S2D_ERROR_LIMIT, in->call,
                    "\"%s\", line %zu: elements nest over %d deep. Export it again.", in->path, element.line,
                    MAX_DEPTH);
    if (element.depth == MAX_DEPTH || !in->visit(in->user, &element))
        stop(in);
}

static void XMLCALL leave_element(void *user, const XML_Char *name) {
    (void)name;
    ((reading *)user)->depth--;
}

static void XMLCALL enter_doctype(void *user, const XML_Char *name, const XML_Char *system_id,
                                  const XML_Char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    reading *in = user;
    if (!has_declarations)
        return;
    s2di_report(in->env, S2D_ERROR_FILE, in->call,
                "\"%s\", line %zu: its DOCTYPE has declarations, which are not read. Remove them.", in->path,
                current_line(in));
    stop(in);
}

static void report_fault(const reading *in) {
    const enum XML_Error error = in->parser ? XML_GetErrorCode(in->parser) : XML_ERROR_NO_MEMORY;
    if (error == XML_ERROR_NO_MEMORY)
        s2di_report(in->env, S2D_ERROR_MEMORY, in->call, "out of memory for the XML in \"%s\".", in->path);
    else
        s2di_report(in->env, S2D_ERROR_FILE, in->call,
                    "\"%s\", line %zu, column %zu: %s. Correct the XML, or export it again as UTF-8.", in->path,
                    current_line(in), (size_t)XML_GetCurrentColumnNumber(in->parser) + 1,
                    error == XML_ERROR_NO_ELEMENTS ? "the file is cut short" : XML_ErrorString(error));
}

bool s2di_xml_read(s2di_env *env, const char *call, const char *path, const char *text, size_t count,
                   s2di_xml_visitor *visit, void *user) {
    if (count > INT_MAX)
        return S2DI_FAIL(env, S2D_ERROR_LIMIT, call, "\"%s\" has over %d bytes of XML. Split it.", path, INT_MAX);
    reading in = {env, call, path, XML_ParserCreate("UTF-8"), visit, user, 0, 0, false};
    /* XML allows nothing before its declaration, but a pasted file often starts with a blank line. */
    for (; count > 0 && strchr(" \t\r\n", *text); count--)
        in.skipped_lines += *text++ == '\n';
    bool ok = in.parser != NULL;
    if (ok) {
        XML_SetUserData(in.parser, &in);
        XML_SetElementHandler(in.parser, enter_element, leave_element);
        XML_SetStartDoctypeDeclHandler(in.parser, enter_doctype);
        ok = XML_Parse(in.parser, text, (int)count, XML_TRUE) == XML_STATUS_OK;
    }
    if (!ok && !in.stopped)
        report_fault(&in);
    XML_ParserFree(in.parser);
    return ok;
}
