// One sheet that folds into eight pages.
#ifndef ROLLMAP_SHEET_FOLD_H
#define ROLLMAP_SHEET_FOLD_H

#include "model/cast.h"
#include "sheet/pages.h"
#include "theme/people_theme.h"

Sheet *fold_map(const Map *map, const SheetOptions *options, Paper paper, GError **error);
Sheet *fold_cast(const Cast *cast, const PeopleTheme *tables, const SheetOptions *options,
                 Paper paper, GError **error);

#endif
