#include "theme/course_theme.h"

bool course_theme_read(CourseTheme *courses, Tables *tables, const Node *node, GError **error) {
    static const char *const KEYS[] = {"percent", "text", NULL};
    if (!node_check_mapping(node, COURSE_NAMES, error))
        return false;
    courses->node = node ? node : courses->node;
    for (CourseKind kind = 0; kind < COURSE_KIND_COUNT; kind++) {
        const Node *course = node_get(node, COURSE_NAMES[kind]);
        const Node *text = node_get(course, "text");
        if (!node_check_mapping(course, KEYS, error) ||
            !node_read_int(node_get(course, "percent"), 0, 100, &courses->percents[kind], error) ||
            !tables_read_text(tables, text, error))
            return false;
        courses->texts[kind] = text ? text : courses->texts[kind];
    }
    return true;
}

bool course_theme_check(const CourseTheme *courses, GError **error) {
    const int *percents = courses->percents;
    return percents[COURSE_STREAM] + percents[COURSE_CHASM] + percents[COURSE_CHANNEL] <= 100 ||
           node_fail(
               courses->node, error,
               "a level has only one of a stream (%d percent), a chasm (%d) and a channel (%d); lower them to 100 in all",
               percents[COURSE_STREAM], percents[COURSE_CHASM], percents[COURSE_CHANNEL]);
}
