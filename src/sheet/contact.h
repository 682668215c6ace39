// A sample sheet: many small maps, each with a caption.
#ifndef ROLLMAP_SHEET_CONTACT_H
#define ROLLMAP_SHEET_CONTACT_H

#include "sheet/pages.h"

// With a `paper` of no size, it is as large as its places need.
Sheet *contact_new(const SheetOptions *options, Size places, Paper paper);
// Writes the command for its first map at its foot.
void contact_sign(Sheet *contact, const char *command, const SheetOptions *options);
// `index` counts row by row. `name` may be NULL.
void contact_add(Sheet *contact, Size places, int index, const Map *map, const char *name,
                 const SheetOptions *options);

#endif
