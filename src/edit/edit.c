#include "edit/edit.h"

#include "edit/actions.h"
#include "edit/cut_off.h"
#include "edit/follow_notes.h"
#include "edit/nearest_step.h"
#include "edit/overhang.h"
#include "edit/transaction.h"

static Action *const ACTIONS[STEP_KIND_COUNT] = {
    [STEP_MOVE] = move_rooms,     [STEP_RESIZE] = resize_rooms,
    [STEP_SHAPE] = resize_rooms,  [STEP_ADD] = add_room,
    [STEP_REMOVE] = remove_rooms, [STEP_LINK] = link_rooms,
    [STEP_UNLINK] = unlink_rooms, [STEP_PUT] = put_prop,
    [STEP_TAKE] = take_prop,      [STEP_NAME] = name_rooms,
    [STEP_NOTE] = write_note,     [STEP_SECRET] = write_note,
    [STEP_NUMBER] = number_room,  [STEP_RENUMBER] = renumber_rooms,
    [STEP_REROLL] = reroll_rooms, [STEP_REGROW] = regrow_rooms,
    [STEP_TURN] = turn_map,       [STEP_FLIP] = flip_map,
};

static bool apply_step(Editor *editor, const void *what, GError **error) {
    const Step *step = what;
    editor->map->graph->origin.edited = true;
    return ACTIONS[step->kind](editor, step, error);
}

// Adds to a refusal the nearest step that can be done, which is known by doing it.
static void suggest_step(const Map *map, const Step *step, const EditSettings *settings,
                         GError *refusal) {
    g_autoptr(GArray) nearby = list_nearby_steps(map, step);
    FOR_EACH (const Step, other, nearby) {
        g_auto(Warnings) unheard = {0};
        g_autoptr(Map) changed = try_change(map, settings, apply_step, other, &unheard, NULL);
        if (!changed)
            continue;
        g_autofree char *reason = refusal->message;
        g_autofree char *suggestion = describe_nearby_step(other);
        refusal->message = g_strconcat(reason, "; ", suggestion, NULL);
        return;
    }
}

Map *map_edit(const Map *map, const GArray *steps, const EditSettings *settings, Warnings *warnings,
              GError **error) {
    g_autoptr(Map) edited = map_copy(map);
    g_auto(Warnings) held = {0};
    Random seeds = random_stream(settings->seed, STREAM_PLACEMENT);
    FOR_EACH (const Step, step, steps) {
        EditSettings own = *settings;
        own.seed = random_next(&seeds);
        GError *refusal = NULL;
        Map *changed = try_change(edited, &own, apply_step, step, &held, &refusal);
        if (!changed) {
            suggest_step(edited, step, &own, refusal);
            g_propagate_error(error, refusal);
            step_blame(step, error);
            return NULL;
        }
        follow_notes(changed, edited, &held);
        map_free(edited);
        edited = changed;
    }
    // One step may cut off what the next joins again, so only the end counts.
    warn_of_cut_off(map->graph, edited->graph, warnings);
    warn_of_overhang(map, edited, warnings);
    for (char *message; (message = warnings_take(&held)); g_free(message))
        warn(warnings, "%s", message);
    return g_steal_pointer(&edited);
}
