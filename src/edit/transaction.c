#include "edit/transaction.h"

#include "edit/clear_dressing.h"
#include "edit/displace.h"
#include "edit/settle_courses.h"
#include "model/ids.h"
#include "model/map_check.h"
#include "place/passage/entrances.h"

// A passage that is dug again stays the space that it was, with its id and its place in the list.
static void reuse_passages(Graph *graph) {
    g_autoptr(Buckets) emptied = buckets_new(link_count(graph));
    for (int i = 0; i < space_count(graph); i++) {
        Space *passage = space_at(graph, i);
        int link = passage->floor.dug_for;
        if (space_is_removed(passage)) {
            buckets_add(emptied, link, i);
            continue;
        }
        for (int j = 0; link != NONE && j < length_of(bucket_at(emptied, link)); j++) {
            Space *old = space_at(graph, AT(bucket_at(emptied, link), int, j));
            if (!space_is_removed(old) || old->floor.level != passage->floor.level)
                continue;
            SpaceFloor empty = old->floor;
            old->floor = passage->floor;
            passage->floor = empty;
            break;
        }
    }
}

static void sweep(Editor *editor) {
    Graph *graph = editor->map->graph;
    reuse_passages(graph);
    g_autofree bool *spaces = g_new0(bool, space_count(graph));
    g_autofree bool *links = g_new0(bool, link_count(graph) + 1);
    for (int i = 0; i < space_count(graph); i++) {
        const Space *space = space_at(graph, i);
        spaces[i] = space_is_removed(space);
        if (spaces[i] && space->floor.dug_for != NONE && space->contents.notes->len)
            warn(&editor->warnings, "a passage is gone, and its notes with it");
    }
    for (int i = 0; i < link_count(graph); i++)
        links[i] = link_is_removed(link_at(graph, i));
    map_remove_parts(editor->map, spaces, links);
    editor_forget_sites(editor);
}

// A map may come with an entrance in a pocket, and that is no reason to refuse a change.
static bool was_walled_in(const Map *before, int level, const char *link) {
    g_autoptr(Map) copy = map_copy(before);
    g_autoptr(Site) site = site_new(copy, level);
    g_autoptr(GArray) links = list_walled_in_entrances(site, NULL);
    FOR_EACH (const int, index, links)
        if (g_str_equal(link_at(before->graph, *index)->id, link))
            return true;
    return false;
}

static bool check_entrances(Editor *editor, const Map *before, const bool *levels, GError **error) {
    const Graph *graph = editor->map->graph;
    for (int level = 1; level <= LIMIT_LEVELS; level++) {
        g_autoptr(GArray) links = levels[level]
                                      ? list_walled_in_entrances(editor_site(editor, level), NULL)
                                      : ARRAY_OF(int);
        FOR_EACH (const int, index, links) {
            const Link *link = link_at(graph, *index);
            if (!was_walled_in(before, level, link->id))
                return refuse(error, "that would wall in the way from outside to %s",
                              short_label_of_end(graph, link_first_space(link)).text);
        }
    }
    return true;
}

static bool finish(Editor *editor, const Map *before, GError **error) {
    bool levels[LIMIT_LEVELS + 1] = {false};
    FOR_EACH (const int, space, editor->disturbed)
        levels[editor_space(editor, *space)->floor.level] = true;
    for (int level = 1; level <= LIMIT_LEVELS; level++)
        if (levels[level])
            clear_dressing_from_old_passages(editor, before, level);
    settle_courses(editor, before);
    settle_furniture(editor, before);
    FOR_EACH (Space, space, editor->map->graph->spaces)
        space->wish.carving = (Carving){0};
    clear_dressing_from_rock(editor);
    sweep(editor);
    map_give_ids(editor->map);
    int most = editor->settings.most_cells;
    if (most && map_area(editor->map) > most)
        return refuse(error, "this passes the limit here of %d cells", most);
    g_autoptr(Fault) fault = map_check(editor->map);
    if (fault)
        return refuse(error, "that would leave the map unsound: %s", fault->message);
    return check_entrances(editor, before, levels, error);
}

static void clear_lifted(LiftedFeature *lifted) {
    g_array_unref(lifted->belongings);
}

Map *try_change(const Map *map, const EditSettings *settings, Change *change, const void *what,
                Warnings *warnings, GError **error) {
    if (!cancel_check(settings->cancel, error))
        return NULL;
    g_autoptr(GArray) disturbed = ARRAY_OF(int);
    g_autoptr(GArray) lifted = ARRAY_OF(LiftedFeature);
    g_array_set_clear_func(lifted, (GDestroyNotify)clear_lifted);
    g_autoptr(GArray) orders = ARRAY_OF(FurnitureOrder);
    Editor editor = {.map = map_copy(map),
                     .settings = *settings,
                     .random = random_stream(settings->seed, STREAM_FURNITURE),
                     .disturbed = disturbed,
                     .lifted = lifted,
                     .orders = orders};
    map_count_ids(editor.map);
    bool is_kept = change(&editor, what, error) && finish(&editor, map, error);
    for (char *message; is_kept && (message = warnings_take(&editor.warnings)); g_free(message))
        warn(warnings, "%s", message);
    warnings_clear(&editor.warnings);
    editor_forget_sites(&editor);
    if (!is_kept)
        g_clear_pointer(&editor.map, map_free);
    return editor.map;
}

bool editor_attempt(Editor *editor, Change *change, const void *what, GError **first_error) {
    EditSettings settings = editor->settings;
    settings.seed = random_next(&editor->random);
    Map *changed = try_change(editor->map, &settings, change, what, &editor->warnings,
                              first_error && !*first_error ? first_error : NULL);
    if (!changed)
        return false;
    g_clear_error(first_error);
    editor_forget_sites(editor);
    map_free(editor->map);
    editor->map = changed;
    return true;
}
