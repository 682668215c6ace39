// Which courses a theme's levels have, and what the key says of them.
#ifndef ROLLMAP_THEME_COURSE_THEME_H
#define ROLLMAP_THEME_COURSE_THEME_H

#include "model/course.h"
#include "theme/tables.h"

typedef struct {
    const Node *node; // of the last file that had `courses`, or NULL
    int percents[COURSE_KIND_COUNT];
    const Node *texts[COURSE_KIND_COUNT]; // each may be NULL
} CourseTheme;

// Reads one file's `courses` over what the files that it extends gave. A NULL node is fine.
bool course_theme_read(CourseTheme *courses, Tables *tables, const Node *node, GError **error);
bool course_theme_check(const CourseTheme *courses, GError **error);

#endif
