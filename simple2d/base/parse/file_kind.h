/* Naming a file that was given to the wrong call. */
#ifndef S2DI_FILE_KIND_H
#define S2DI_FILE_KIND_H

#include <stddef.h>

typedef struct {
    const char *name; /* such as "a WebP image" */
    const char *cure; /* NULL unless one cure holds whatever the file was meant to be */
} s2di_file_kind;

/* By its signature. The name is NULL if that says nothing. */
s2di_file_kind s2di_kind_of_file(const void *bytes, size_t count);

#endif
