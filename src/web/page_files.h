// The files of page/, compiled into the program.
#ifndef ROLLMAP_WEB_PAGE_FILES_H
#define ROLLMAP_WEB_PAGE_FILES_H

#include <stddef.h>

typedef struct {
    const char *folder;
    const char *name; // without its extension
    const unsigned char *data;
    size_t size;
    const char *extension;
} PageFile;

// The build writes this table. It ends in a row of zeros.
extern const PageFile PAGE_FILES[];

#endif
