#include "stock/handouts.h"

#include "base/words.h"
#include "model/walk.h"

enum { SECOND_ROOM = 2 };

static bool is_named(const Graph *graph, const char *word) {
    FOR_EACH (const StoryLine, line, graph->story)
        if (line->kind != STORY_STATS && text_has_word(line->note.text, word))
            return true;
    FOR_EACH (const Space, space, graph->spaces)
        FOR_EACH (const Note, note, space->contents.notes)
            if (text_has_word(note->text, word))
                return true;
    return false;
}

static void add_text(Plotter *plotter, StoryKind kind, const char *name, const Node *text) {
    Note note = narrate_sentence(plotter->narrator, text, plotter->graph);
    if (note.text)
        graph_add_story_line(plotter->graph, (StoryLine){.kind = kind, .name = name, .note = note});
}

// These give no words. A text that calls one is left out where the map lacks the thing.
static void give_conditions(Plotter *plotter) {
    FOR_EACH (const Link, link, plotter->graph->links) {
        if (link->way.lock ? link->way.lock != LOCK_SEALED : link->way.kind == SYMBOL_PORTCULLIS)
            plotter_give_text(plotter, "if.lock", "");
        if (link->way.lock || link->way.secret)
            plotter_give_text(plotter, "if.shut", "");
        if (link->way.lock == LOCK_SEALED)
            plotter_give_text(plotter, "if.sealed", "");
        if (link->way.one_way)
            plotter_give_text(plotter, "if.one-way", "");
        if (!link_is_inner(link) && !link_is_entrance(link))
            plotter_give_text(plotter, "if.off-map", "");
    }
    FOR_EACH (const Feature, feature, plotter->map->features)
        if (feature->link == NONE &&
            (feature->kind == SYMBOL_PIT || feature->kind == SYMBOL_LADDER ||
             feature->kind == SYMBOL_STAIRS || feature->kind == SYMBOL_SHAFT))
            plotter_give_text(plotter, "if.pit", "");
    FOR_EACH (const Course, course, plotter->map->courses)
        if (course->kind == COURSE_CHASM)
            plotter_give_text(plotter, "if.chasm", "");
    FOR_EACH (const Opening, opening, plotter->map->openings)
        if (opening->kind == SYMBOL_DROP)
            plotter_give_text(plotter, "if.drop", "");
    FOR_EACH (const Space, space, plotter->graph->spaces)
        if (g_strcmp0(space->identity.type, PLOT_NAMES[PLOT_GUARDIAN]) == 0 ||
            g_strcmp0(space->identity.type, PLOT_NAMES[PLOT_PUZZLE]) == 0)
            plotter_give_text(plotter, "if.guardian", "");
    if (plotter->foe == NONE)
        return;
    bool has_wanderers = graph_story_line(plotter->graph, STORY_WANDERER) != NULL;
    plotter_give_text(plotter, has_wanderers ? "if.large" : "if.small", "");
    if (plotter->distances[plotter->foe] <= SECOND_ROOM && graph_entrance_count(plotter->graph) > 1)
        plotter_give_text(plotter, "if.near", "");
}

void add_handouts(Plotter *plotter) {
    give_conditions(plotter);
    narrator_set_depth(plotter->narrator, 1);
    FOR_EACH (const Handout, handout, plotter->theme->handouts)
        for (int row = 0; row < handout->rows; row++)
            add_text(plotter, handout->kind, handout->heading, handout->text);
    FOR_EACH (const StatLine, stats, plotter->theme->stats) {
        g_auto(GStrv) names = g_strsplit(stats->names, "|", 0);
        bool is_met = false;
        for (char **name = names; *name && !is_met; name++)
            is_met = is_named(plotter->graph, g_strstrip(*name));
        if (is_met)
            add_text(plotter, STORY_STATS, names[0], stats->text);
    }
}
