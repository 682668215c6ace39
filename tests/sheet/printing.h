// What the tests of pages start from.
#ifndef ROLLMAP_TESTS_SHEET_PRINTING_H
#define ROLLMAP_TESTS_SHEET_PRINTING_H

#include "sheet/pages.h"
#include "support/maps.h"

SheetOptions options_of(rollmap *rm);
Paper paper_named(const char *name);

#endif
