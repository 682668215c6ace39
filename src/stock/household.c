#include "stock/household.h"

#include "theme/wording.h"

static const char *const PARTS[MOST_IN_A_TROUBLE] = {"first", "second", "third"};

typedef struct {
    int room;
    Person *person;
} Lodger;

void give_wishes(Plotter *plotter) {
    for (int i = 0; i < space_count(plotter->graph); i++) {
        narrator_set_depth(plotter->narrator, plotter->depths[i]);
        FOR_EACH (Person, person, plotter_space(plotter, i)->contents.people)
            if (!person->details[DETAIL_WISH])
                person->details[DETAIL_WISH] =
                    narrate_roll(plotter->narrator, "wish", AS_PHRASE, plotter->graph).text.text;
    }
}

static bool has_building(const Plotter *plotter, const GArray *lodgers, int building) {
    FOR_EACH (const Lodger, lodger, lodgers)
        if (plotter_space(plotter, lodger->room)->identity.building == building)
            return true;
    return false;
}

// The head of a house is the first who belongs there. A town's are each of another building, as far
// as it has enough. Returns an array of Lodger.
static GArray *choose_lodgers(Plotter *plotter) {
    GArray *lodgers = ARRAY_OF(Lodger);
    bool is_town = graph_is_town(plotter->graph);
    int count = length_of(plotter->rooms);
    int start = is_town && count ? random_below(&plotter->random, count) : 0;
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    for (int i = 0; count > 0 && i < 2 * count; i++) {
        int room = AT(plotter->rooms, int, (start + i) % count);
        const Space *space = plotter_space(plotter, room);
        FOR_EACH (Person, person, space->contents.people) {
            bool is_best = is_town ? !has_building(plotter, lodgers, space->identity.building)
                                   : space->wish.resident != NULL;
            if (lodgers->len < MOST_IN_A_TROUBLE && (is_best || i >= count) &&
                g_hash_table_add(chosen, person))
                g_array_append_vals(lodgers, &(Lodger){room, person}, 1);
        }
    }
    return lodgers;
}

static void give_lodgers(Plotter *plotter, const GArray *lodgers) {
    for (int i = 0; i < MIN(length_of(lodgers), MOST_IN_A_TROUBLE); i++) {
        const Lodger *lodger = &AT(lodgers, Lodger, i);
        g_autofree char *job = g_strconcat(PARTS[i], ".job", NULL);
        plotter_give_text(plotter, PARTS[i], lodger->person->details[DETAIL_NAME]);
        plotter_give_text(plotter, job, lodger->person->details[DETAIL_OCCUPATION]);
        plotter_give_room(plotter, PARTS[i], lodger->room, (Note){0});
    }
}

// One that speaks of a third person does not suit a house of two.
static Note choose_trouble(Plotter *plotter) {
    const GPtrArray *troubles = plotter->theme->troubles;
    for (guint i = 0; i < troubles->len; i++) {
        narrator_set_scope(
            plotter->narrator, SCOPE_PLOT,
            troubles->pdata[(plotter->request->seed % troubles->len + i) % troubles->len]);
        Note trouble = narrate_roll(plotter->narrator, "trouble", AS_SENTENCE, plotter->graph).text;
        if (trouble.text)
            return trouble;
    }
    narrator_set_scope(plotter->narrator, SCOPE_PLOT, NULL);
    return (Note){0};
}

static void tell_parts(Plotter *plotter, const GArray *lodgers) {
    for (int i = 0; i < MIN(length_of(lodgers), MOST_IN_A_TROUBLE); i++) {
        const Lodger *lodger = &AT(lodgers, Lodger, i);
        g_autofree char *part = g_strconcat(PARTS[i], "-part", NULL);
        g_autofree char *wishes = g_strconcat(PARTS[i], "-wish", NULL);
        plotter_tell(
            plotter, part, lodger->room,
            (Note){.secret = true, .about = plotter_space(plotter, lodger->room)->identity.id});
        const char *wish =
            narrate_roll(plotter->narrator, wishes, AS_PHRASE, plotter->graph).text.text;
        if (wish)
            lodger->person->details[DETAIL_WISH] = wish;
    }
}

void stir_trouble(Plotter *plotter) {
    g_autoptr(GArray) lodgers = choose_lodgers(plotter);
    give_lodgers(plotter, lodgers);
    const Note parts[] = {
        narrate_roll(plotter->narrator, "household", AS_SENTENCE, plotter->graph).text,
        choose_trouble(plotter)};
    g_auto(Wording) premise = wording_new();
    for (int i = 0; i < COUNT_OF(parts); i++) {
        g_auto(Wording) part = wording_of_note(&parts[i]);
        wording_append_sentence(&premise, &part);
    }
    if (premise.text->len)
        graph_add_story_line(plotter->graph,
                             (StoryLine){.kind = STORY_PREMISE, .note = wording_note(&premise)});
    plotter_add_line(plotter, "hook", (StoryLine){.kind = STORY_HOOK});
    tell_parts(plotter, lodgers);
}

// Its rooms are yet to get the town's numbers, so only the people's names and jobs are given.
void note_household(Plotter *plotter) {
    g_autoptr(GArray) lodgers = choose_lodgers(plotter);
    give_lodgers(plotter, lodgers);
    for (int i = 0; i < MOST_IN_A_TROUBLE; i++)
        plotter_give_room(plotter, PARTS[i], NONE, (Note){0});
    if (lodgers->len)
        plotter_tell(plotter, "household", AT(lodgers, Lodger, 0).room, (Note){0});
}
