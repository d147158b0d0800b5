/* The elements of an XML file, for formats that keep all their data in attributes. */
#ifndef S2DI_XML_H
#define S2DI_XML_H

#include <string.h>

#include "base/env.h"

typedef struct {
    const char *name;
    const char *const *attributes; /* names and values by turns, then NULL */
    size_t depth;                  /* 0 for the root */
    size_t line;
} s2di_xml_element;

/* The element lasts for the call. To stop, report and return false. */
typedef bool s2di_xml_visitor(void *user, const s2di_xml_element *element);

/* Visits each start tag. `text` is UTF-8, as s2di_decode_text gives it, whatever its declaration says. Entity
 * declarations are refused, so nothing expands and no other file is read. `path` is for messages. */
bool s2di_xml_read(s2di_env *env, const char *call, const char *path, const char *text, size_t count,
                   s2di_xml_visitor *visit, void *user);

/* NULL if it has none of that name. */
static inline const char *s2di_xml_attribute(const s2di_xml_element *element, const char *name) {
    for (const char *const *pair = element->attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0)
            return pair[1];
    return NULL;
}

#endif
