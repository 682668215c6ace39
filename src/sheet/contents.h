// The first pages of a booklet of many maps.
#ifndef ROLLMAP_SHEET_CONTENTS_H
#define ROLLMAP_SHEET_CONTENTS_H

#include "sheet/pages.h"

typedef struct {
    char *title, *about;
    int first_page; // counting from the first after the contents, from 0
} Chapter;

// `chapters` is an array of Chapter. Returns an array of Sheet.
GPtrArray *contents_new(const GArray *chapters, const char *title, const SheetOptions *options,
                        Vec size);

#endif
