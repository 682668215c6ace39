#include "play/narration.h"

#include "base/words.h"
#include "describe/course_words.h"
#include "describe/person_words.h"
#include "play/choices.h"
#include "play/party_map.h"
#include "sheet/sheet_parts.h"

#include <stdlib.h>
#include <string.h>

static const char *const EVENT_KEYS[] = {[EVENT_ROLL] = "roll",
                                         [EVENT_LOCKED] = "locked",
                                         [EVENT_ONE_WAY] = "one-way",
                                         [EVENT_FALSE_DOOR] = "false-door",
                                         [EVENT_OFF_MAP] = "off-map",
                                         [EVENT_UNLOCKED] = "unlocked",
                                         [EVENT_FORCED] = "forced",
                                         [EVENT_HOLDS] = "holds",
                                         [EVENT_SPRUNG] = "sprung",
                                         [EVENT_DISARMED] = "disarmed",
                                         [EVENT_OVERLOOKED] = "overlooked",
                                         [EVENT_NOTHING] = "nothing",
                                         [EVENT_SECRET_WAY] = "secret-way",
                                         [EVENT_TRAP] = "trap",
                                         [EVENT_KEY] = "key",
                                         [EVENT_NOTE] = "note",
                                         [EVENT_THING] = "thing",
                                         [EVENT_REBUFFED] = "rebuffed",
                                         [EVENT_RUMOUR] = "rumour",
                                         [EVENT_SMALL_TALK] = "small-talk",
                                         [EVENT_ALL_SEEN] = "all-seen",
                                         [EVENT_HOOK] = "hook",
                                         [EVENT_CLUE] = "clue",
                                         [EVENT_FOE] = "foe",
                                         [EVENT_ARMED] = "armed",
                                         [EVENT_REPULSED] = "repulsed",
                                         [EVENT_WON] = "won"};

static char *name_place(const Game *game, int place, const Phrases *phrases) {
    if (!end_is_space(place))
        return g_strdup(phrase(phrases, "play.outside"));
    int ordinal = 0;
    g_autofree char *own = game_name_of(game, place, &ordinal);
    bool is_room = space_at(game->map->graph, place)->identity.kind == SPACE_ROOM;
    const char *name = own ? own : phrase(phrases, is_room ? "key.room" : "key.passage");
    // The map shows a nameless room by its ordinal alone, so even the first has one.
    return ordinal > 1 || (!own && is_room) ? g_strdup_printf("%s %d", name, ordinal)
                                            : g_strdup(name);
}

static const char *name_person(const Person *person, const Phrases *phrases) {
    return person->details[DETAIL_NAME] ? person->details[DETAIL_NAME]
                                        : phrase(phrases, "person.someone");
}

// "north", "down" or "in from the north".
static char *word_heading(const Game *game, int place, Exit way, const Phrases *phrases) {
    const char *side =
        way.side == SIDE_NONE ? NULL : phrase(phrases, "sides.%s", SIDE_NAMES[way.side]);
    const char *key = !end_is_space(place)                            ? (side ? "in-from" : "in")
                      : side                                          ? "side"
                      : flight_leads_up(game->map->graph, way.flight) ? "up"
                                                                      : "down";
    return phrase_fill(phrase(phrases, "play.heading.%s", key), BLANKS({"side", side}));
}

// An open mouth may lead along a passage to a door or a flight, which is then what matters.
static char *word_means(const Game *game, Exit way, const Phrases *phrases) {
    const Link *link = game_link(game, way);
    bool ends_further_on = link && way.kind == SYMBOL_OPEN && !way.flight &&
                           link->way.kind != SYMBOL_OPEN && !link->way.secret;
    Symbol kind = ends_further_on                         ? link->way.kind
                  : way.flight && way.kind == SYMBOL_OPEN ? way.flight->kind
                                                          : way.kind;
    bool is_secret = link && link->way.secret && !way.flight;
    const char *words = phrase(phrases, "play.by.%s", is_secret ? "secret" : symbol_name(kind));
    words = words ? words : phrase(phrases, "play.by.door");
    return ends_further_on ? phrase_fill(phrase(phrases, "play.by-passage"), BLANKS({"by", words}))
                           : g_strdup(words);
}

// A prop that has no symbol has only its own name, in any language.
static char *name_thing(const Event *event, const Phrases *phrases) {
    if (!event->text)
        return g_strdup(phrase(phrases, "symbols.%s", symbol_name(event->thing)));
    return g_strdelimit(g_strdup(event->text), "-", ' ');
}

static char *narrate_event(const Game *game, const Event *event, const Phrases *phrases) {
    int place = event->kind == EVENT_RUMOUR ? event->space : game->here;
    bool has_way =
        event->kind == EVENT_SECRET_WAY || event->kind == EVENT_TRAP || event->kind == EVENT_RUMOUR;
    g_autofree char *heading = has_way ? word_heading(game, place, event->way, phrases) : NULL;
    g_autofree char *name = name_place(game, place, phrases);
    g_autofree char *die = g_strdup_printf("%s %d", event->die < 0 ? "-" : "+", abs(event->die));
    g_autofree char *thing = event->kind == EVENT_THING ? name_thing(event, phrases) : NULL;
    const char *text = thing         ? thing
                       : event->text ? event->text
                                     : phrase(phrases, "play.some-trap");
    const char *state =
        event->kind != EVENT_LOCKED
            ? NULL
            : phrase(
                  phrases, "key.states.%s",
                  (const char *[]){"locked", "heavy",
                                   "sealed"}[game_link(game, event->way)->way.lock - LOCK_PLAIN]);
    return phrase_fill(
        phrase(phrases, "play.events.%s", EVENT_KEYS[event->kind]),
        BLANKS({"heading", heading}, {"place", name}, {"text", text}, {"state", state},
               {"die", die}, {"person", event->person ? name_person(event->person, phrases) : NULL},
               {"skill", digits_of(PARTY_SKILL).text},
               {"total", digits_of(PARTY_SKILL + event->die).text},
               {"target", digits_of(event->target).text}, {"turns", digits_of(game->turn).text},
               {"wounds", digits_of(game->wounds).text},
               {"result",
                phrase(phrases, PARTY_SKILL + event->die >= event->target ? "play.success"
                                                                          : "play.failure")}));
}

// Takes over `line`. A map's text must not steer a terminal.
static void append_line(GString *out, char *line) {
    for (const char *c = line; *c; c = g_utf8_next_char(c))
        g_string_append_unichar(out,
                                g_unichar_iscntrl(g_utf8_get_char(c)) ? ' ' : g_utf8_get_char(c));
    g_string_append_c(out, '\n');
    g_free(line);
}

char *narrate_events(const Game *game, const Phrases *phrases) {
    GString *out = g_string_new(NULL);
    FOR_EACH (const Event, event, game->events)
        append_line(out, narrate_event(game, event, phrases));
    return g_string_free(out, FALSE);
}

char *narrate_place(const Game *game, const Phrases *phrases) {
    GString *out = g_string_new(NULL);
    append_line(out, name_place(game, game->here, phrases));
    const Space *space = end_is_space(game->here) ? space_at(game->map->graph, game->here) : NULL;
    for (int i = 0; space && i < length_of(space->contents.notes); i++)
        if (!AT(space->contents.notes, Note, i).secret)
            append_line(out, g_strdup(AT(space->contents.notes, Note, i).text));
    if (space && game->map->courses->len) {
        g_autoptr(CourseWords) courses = course_words_new(game->map);
        g_autoptr(GPtrArray) sentences = describe_courses_in(courses, game->here, true, phrases);
        for (guint i = 0; i < sentences->len; i++)
            append_line(out, g_strdup(sentences->pdata[i]));
    }
    for (int i = 0; space && i < length_of(space->contents.people); i++) {
        const Person *person = &AT(space->contents.people, Person, i);
        g_autofree char *who = describe_person(
            &(Person){.details = {[DETAIL_NAME] = person->details[DETAIL_NAME],
                                  [DETAIL_OCCUPATION] = person->details[DETAIL_OCCUPATION]}},
            phrases);
        append_line(out, phrase_fill(phrase(phrases, "play.present"), BLANKS({"person", who})));
    }
    return g_string_free(out, FALSE);
}

char *narrate_status(const Game *game, const Phrases *phrases) {
    g_autoptr(Map) view = game_view(game, false);
    GString *out = g_string_new(NULL);
    if (end_is_space(game->here) && levels_have_headings(view->graph)) {
        g_autofree char *level = level_name(view->graph, &(SheetOptions){.phrases = phrases},
                                            space_at(game->map->graph, game->here)->floor.level);
        g_string_append_printf(out, "%s. ", level);
    }
    int keys = 0;
    for (int i = 0; i < link_count(game->map->graph); i++)
        keys += game->known[KNOWN_KEY][i];
    append_line(out, phrase_fill(phrase(phrases, "play.status"),
                                 BLANKS({"wounds", digits_of(game->wounds).text},
                                        {"keys", digits_of(keys).text})));
    return g_string_free(out, FALSE);
}

char *narrate_ending(const Game *game, const Phrases *phrases) {
    const Graph *graph = game->map->graph;
    const StoryLine *foe = graph_story_line(graph, STORY_FOE);
    bool has_foe = foe && graph_find_space(graph, foe->note.about) != NONE;
    GString *out = g_string_new(NULL);
    if (has_foe ? game_foe_space(game) == NONE : game_rooms_seen(game) == graph_room_count(graph))
        append_line(out, narrate_event(game,
                                       &(Event){.kind = has_foe ? EVENT_WON : EVENT_ALL_SEEN,
                                                .text = has_foe ? foe->note.text : NULL},
                                       phrases));
    return g_string_free(out, FALSE);
}

// Where a way brings the party; or END_UNCHARTED, unless it has gone all of that way before.
static int find_arrival(const Game *game, const Exit *way) {
    int end = game->here;
    do {
        if (!game->known[KNOWN_WALKED][way->link])
            return END_UNCHARTED;
        end = link_other_end(game_link(game, *way), end);
    } while (end != game->here && game_seen_as(game, end) &&
             (way = open_way_on(game, end, way->link)));
    return end;
}

static int place_along(const Game *game, Exit way) {
    return point_on(opening_at(game->map, way.opening)->cell, axis_across(side_axis(way.side)));
}

// Takes over `words`. Several ways in one wall are counted from its north or west end.
static char *tell_apart(const Game *game, Exit way, char *words, const Phrases *phrases) {
    int count = 0;
    int number = 1;
    FOR_EACH (const Choice, other, game->choices) {
        if (other->act > ACT_FORCE || way.side == SIDE_NONE || other->way.side != way.side)
            continue;
        count++;
        number += place_along(game, other->way) < place_along(game, way);
    }
    g_autofree char *plain = words;
    const char *side =
        phrase(phrases, side_is_east_or_west(way.side) ? "sides.north" : "sides.west");
    return count < 2 ? g_steal_pointer(&plain)
                     : phrase_fill(phrase(phrases, "play.choices.one-of"),
                                   BLANKS({"choice", plain}, {"number", digits_of(number).text},
                                          {"side", side}));
}

char *narrate_choice(const Game *game, int index, const Phrases *phrases) {
    static const char *const KEYS[] = {
        [ACT_GO] = "go",       [ACT_FORCE] = "force",   [ACT_DISARM] = "disarm",
        [ACT_TALK] = "talk",   [ACT_SEARCH] = "search", [ACT_ENTER] = "enter",
        [ACT_LEAVE] = "leave", [ACT_FACE] = "face"};
    Choice choice = AT(game->choices, Choice, index);
    bool has_way = choice.act <= ACT_DISARM;
    const Link *link = has_way ? game_link(game, choice.way) : NULL;
    int end = link                      ? find_arrival(game, &choice.way)
              : choice.act == ACT_ENTER ? choice.subject
                                        : END_UNCHARTED;
    bool knows_end = end == END_OUTSIDE || game_seen_as(game, end);
    g_autofree char *heading = has_way ? word_heading(game, game->here, choice.way, phrases) : NULL;
    g_autofree char *means = has_way ? word_means(game, choice.way, phrases) : NULL;
    g_autofree char *place = knows_end ? name_place(game, end, phrases) : NULL;
    const Person *person =
        choice.act == ACT_TALK
            ? &AT(space_at(game->map->graph, game->here)->contents.people, Person, choice.subject)
            : NULL;
    g_autofree char *words =
        phrase_fill(phrase(phrases, "play.choices.%s", KEYS[choice.act]),
                    BLANKS({"heading", heading}, {"by", means},
                           {"person", person ? name_person(person, phrases) : NULL}));
    words = has_way ? tell_apart(game, choice.way, words, phrases) : words;
    GString *out = g_string_new(NULL);
    append_line(out, knows_end && choice.act != ACT_DISARM
                         ? phrase_fill(phrase(phrases, "play.choices.known"),
                                       BLANKS({"choice", words}, {"place", place}))
                         : g_strdup(words));
    return g_strchomp(g_string_free(out, FALSE));
}
