#include "sheet/paper.h"

#include "base/array.h"
#include "base/words.h"

#include <string.h>

bool length_parse(const char *text, double *length) {
    static const char *const UNITS[] = {"mm", "cm", "in", "inch", "\"", NULL};
    static const double MILLIMETRES[] = {1, 10, 25.4, 25.4, 25.4};
    g_autofree char *copy = g_strdelimit(g_strdup(text), ",", '.');
    char *rest = NULL;
    double number = g_ascii_strtod(copy, &rest);
    int unit = word_index(g_strstrip(rest), UNITS);
    *length = unit == NONE ? 0 : number * MILLIMETRES[unit] * UNITS_PER_MM;
    return *length > 0 && isfinite(*length);
}

static bool parse_own_size(const char *text, Vec *size) {
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", 2);
    if (g_strv_length(sides) != 2)
        return false;
    g_autofree char *first =
        g_strconcat(sides[0], sides[1] + strspn(sides[1], "0123456789., "), NULL);
    return (length_parse(first, &size->x) || length_parse(sides[0], &size->x)) &&
           length_parse(sides[1], &size->y);
}

bool paper_parse(const char *name, const char *orientation, Paper *paper, GError **error) {
    static const char *const NAMES[] = {"a4",      "letter",      "a3", "a5", "a2",
                                        "a1",      "a0",          "b4", "b5", "legal",
                                        "tabloid", "half-letter", NULL};
    static const Vec MILLIMETRES[] = {{210, 297}, {215.9, 279.4}, {297, 420},     {148, 210},
                                      {420, 594}, {594, 841},     {841, 1189},    {250, 353},
                                      {176, 250}, {215.9, 355.6}, {279.4, 431.8}, {139.7, 215.9}};
    static const char *const TURNS[] = {"portrait", "landscape", NULL};
    Vec size = {0};
    if (!parse_own_size(name, &size)) {
        int index = choose_word("paper", name, NAMES, error);
        if (index == NONE)
            return false;
        size = (Vec){MILLIMETRES[index].x * UNITS_PER_MM, MILLIMETRES[index].y * UNITS_PER_MM};
    }
    *paper = (Paper){.size = {fmin(size.x, size.y), fmax(size.x, size.y)}};
    if (paper->size.x < 130 * UNITS_PER_MM || paper->size.y > 2000 * UNITS_PER_MM)
        return fail(error, ERROR_USAGE, "a side of --paper is from 130 to 2000 mm");
    int turn = orientation ? choose_word("orientation", orientation, TURNS, error) : 0;
    *paper = (Paper){.size = paper_turned(*paper, turn == 1), .is_fixed = orientation != NULL};
    return turn != NONE;
}
