#include "generate/town_places.h"

#include "base/assets.h"
#include "base/limits.h"
#include "base/words.h"
#include "generate/room_counts.h"

#include <string.h>

// A word by which a place may be asked for, and the theme that it stands for.
typedef struct {
    const char *word, *theme;
} PlaceName;

static GArray *list_names(const TownTheme *town) {
    GArray *names = ARRAY_OF(PlaceName);
    for (int i = 0; i < node_count(town->places); i++)
        g_array_append_vals(
            names, &(PlaceName){node_key(town->places, i)->text, node_key(town->places, i)->text},
            1);
    for (int i = 0; i < node_count(town->other_names); i++)
        for (int j = 0; j < node_count_as_list(node_value(town->other_names, i)); j++)
            g_array_append_vals(
                names,
                &(PlaceName){node_item_as_list(node_value(town->other_names, i), j)->text,
                             node_key(town->other_names, i)->text},
                1);
    return names;
}

// "Cottages" are cottages, "smithies" smithies and "churches" churches.
static bool names_place(const char *word, const char *name) {
    size_t length = strlen(name);
    g_autofree char *with_s = g_strconcat(name, "s", NULL);
    g_autofree char *with_es = g_strconcat(name, "es", NULL);
    g_autofree char *with_ies = g_strdup_printf("%.*sies", (int)length - (length > 0), name);
    return same_word(word, name) || same_word(word, with_s) || same_word(word, with_es) ||
           (g_str_has_suffix(name, "y") && same_word(word, with_ies));
}

static const char *find_named(const GArray *names, const char *word) {
    FOR_EACH (const PlaceName, name, names)
        if (names_place(word, name->word))
            return name->theme;
    return NULL;
}

// By one of its words, the last first, as in "old stone inn"; and else by the fewest slips.
static const char *find_nearest(const GArray *names, const char *typed) {
    g_auto(GStrv) words = g_strsplit_set(typed, " -", -1);
    for (int i = (int)g_strv_length(words) - 1; i >= 0; i--)
        if (find_named(names, words[i]))
            return find_named(names, words[i]);
    const PlaceName *nearest = &AT(names, PlaceName, 0);
    FOR_EACH (const PlaceName, name, names)
        if (slips_between(typed, name->word) < slips_between(typed, nearest->word))
            nearest = name;
    return nearest->theme;
}

static const char *find_theme(const Request *request, const GArray *names, const char *word) {
    if (strpbrk(word, "./"))
        return word;
    g_autofree const char **builtin = asset_names(THEME_FILES.folder);
    for (const char **name = builtin; *name; name++)
        if (names_place(word, *name))
            return *name;
    const char *theme = find_named(names, word);
    if (!theme)
        warn(request->warnings, "--places: there is no theme for '%s', so it is rolled as a %s",
             word, theme = find_nearest(names, word));
    return theme;
}

static bool add_places(GPtrArray *places, const char *theme, int count, GError **error) {
    if ((int)places->len + count > LIMIT_BUILDINGS)
        return fail(error, ERROR_USAGE, "this passes the limit of %d buildings", LIMIT_BUILDINGS);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(places, g_strdup(theme));
    return true;
}

static bool read_place(const Request *request, const GArray *names, char *item, GPtrArray *places,
                       GError **error) {
    g_auto(GStrv) parts = g_strsplit(item, " ", 2);
    int count = 1;
    bool has_count = parts[0][strspn(parts[0], "-0123456789")] == '\0';
    if (has_count && (!parts[1] || !parse_int(parts[0], 0, G_MAXINT / 2, &count)))
        return fail(
            error, ERROR_USAGE,
            "--places: '%s' is no place; write a theme or a file, perhaps after a number, as in \"tavern, 3 cottages\"",
            item);
    bool has_article =
        parts[1] && word_index(parts[0], (const char *const[]){"a", "an", "the", NULL}) != NONE;
    return add_places(
        places, find_theme(request, names, has_count || has_article ? g_strstrip(parts[1]) : item),
        count, error);
}

static bool read_places(const Request *request, const char *typed, GPtrArray *places,
                        GError **error) {
    g_autoptr(GArray) names = list_names(&request->theme->town);
    g_auto(GStrv) items = g_strsplit_set(typed, ",;\n", -1);
    for (char **item = items; *item; item++)
        if (*g_strstrip(*item) && !read_place(request, names, *item, places, error))
            return false;
    return places->len > 0 ||
           fail(error, ERROR_USAGE,
                "--places needs at least one building, as in \"tavern, 3 cottages\"");
}

static bool roll_places(const Request *request, GPtrArray *places, RollLog *log, GError **error) {
    const TownTheme *town = &request->theme->town;
    Random dice = random_stream(request->seed, STREAM_DICE);
    for (int i = 0; i < node_count(town->places); i++) {
        const char *theme = node_key(town->places, i)->text;
        if (!add_places(places, theme,
                        roll_span(town_place_count(town, i), &dice, log, "town.count", theme),
                        error))
            return false;
    }
    return true;
}

GPtrArray *list_town_places(const Request *request, const char *typed, RollLog *log,
                            GError **error) {
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_free);
    bool ok = typed ? read_places(request, typed, places, error)
                    : roll_places(request, places, log, error);
    return ok ? g_steal_pointer(&places) : NULL;
}
