// Plain doors are left to the drawing. Any other door is told once, in the room that the party
// meets first; a secret or trapped one from both sides, since a GM must know of it whichever way
// the party comes. So is one in a room that a party may enter the map by.
#include "describe/key_ways.h"

#include "base/words.h"
#include "describe/headings.h"
#include "describe/key_contents.h"

#include "model/exits.h"
#include "model/far_doors.h"
#include "model/secrets.h"
#include "model/storeys.h"
#include "model/walk.h"

#include <string.h>

static Secrecy secrecy_of(const Link *link) {
    return link->way.secret ? SECRET : PLAIN;
}

static GPtrArray *strings_new(void) {
    return g_ptr_array_new_with_free_func(g_free);
}

static void add_once(GPtrArray *strings, char *string) {
    if (g_ptr_array_find_with_equal_func(strings, string, g_str_equal, NULL))
        g_free(string);
    else
        g_ptr_array_add(strings, string);
}

static const char *side_word(const KeyWriter *writer, Side side) {
    return phrase(writer->phrases, "sides.%s", SIDE_NAMES[side]);
}

// "east to 7" from the group "way", or "to 7" from the group "target".
static char *word_destination(const KeyWriter *writer, const char *group, const Exit *way_out) {
    int end = link_destination(writer->graph, writer->links, way_out->link, writer->space);
    const Space *space = end_is_space(end) ? space_at(writer->graph, end) : NULL;
    const char *kind = !space                   ? end_id(writer->graph, end)
                       : space->identity.number ? "room"
                                                : "place";
    const char *storey =
        space ? describe_storey(writer->graph, space->floor.level, writer->phrases) : NULL;
    if (space && !space->identity.number && !space->identity.name)
        kind = !way_out->flight ? "passage" : storey ? "storey" : "level";
    Digits number = digits_of(!space                   ? 0
                              : space->identity.number ? space->identity.number
                                                       : space->floor.level);
    g_autofree char *name = !space || !space->identity.name ? NULL
                            : same_word(phrase(writer->phrases, "lower-case-names"), "yes")
                                ? g_utf8_strdown(space->identity.name, -1)
                                : g_strdup(space->identity.name);
    const char *side = way_out->side == SIDE_NONE ? NULL : side_word(writer, way_out->side);
    return phrase_fill(
        phrase(writer->phrases, "%s.%s", group, kind),
        BLANKS({"side", side}, {"number", number.text}, {"name", name}, {"storey", storey}));
}

typedef bool ExitTest(const KeyWriter *writer, const Exit *way_out);

// Says the phrase under `key`, with {sides} and {ways} listing the exits that pass the test.
static void say_of_exits(const KeyWriter *writer, Secrecy secrecy, const char *key,
                         ExitTest *test) {
    g_autoptr(GPtrArray) sides = strings_new();
    g_autoptr(GPtrArray) ways = strings_new();
    FOR_EACH (const Exit, way_out, writer->exits) {
        if (way_out->flight || !test(writer, way_out))
            continue;
        add_once(sides, g_strdup(side_word(writer, way_out->side)));
        if (way_out->link != NONE && link_is_inner(link_of(writer, way_out)))
            add_once(ways, word_destination(writer, "way", way_out));
    }
    // These come last, since "to the north and south to 3" would read as one way.
    FOR_EACH (const Exit, way_out, writer->exits)
        if (!way_out->flight && way_out->link != NONE && !link_is_inner(link_of(writer, way_out)) &&
            test(writer, way_out))
            add_once(ways, word_destination(writer, "way", way_out));
    if (sides->len == 0)
        return;
    g_autofree char *side_list = phrase_list(writer->phrases, sides);
    g_autofree char *way_list = phrase_list(writer->phrases, ways);
    const char *form = phrase(writer->phrases, "%s", key);
    say_filled(writer, secrecy,
               form ? form
                    : phrase_for_count(writer->phrases, key, (int)MAX(sides->len, ways->len)),
               BLANKS({"sides", side_list}, {"ways", way_list}));
}

static bool is_open_entrance(const KeyWriter *writer, const Exit *way_out) {
    const Link *link = link_of(writer, way_out);
    return link && link_is_entrance(link) && !link->way.secret;
}

static bool is_secret_entrance(const KeyWriter *writer, const Exit *way_out) {
    const Link *link = link_of(writer, way_out);
    return link && link_is_entrance(link) && link->way.secret;
}

static bool is_secret_door(const KeyWriter *writer, const Exit *way_out) {
    const Link *link = link_of(writer, way_out);
    return link && !link_is_entrance(link) && !writer->is_known[way_out->link];
}

static bool leads_off_map(const KeyWriter *writer, const Exit *way_out) {
    const Link *link = link_of(writer, way_out);
    return link && link_other_end(link, writer->space) == END_UNCHARTED && !link->way.secret;
}

// A drop falls towards its opening's side, so a room behind it lies at its foot.
static bool is_drop(const KeyWriter *writer, const Exit *way_out) {
    return way_out->kind == SYMBOL_DROP && !link_of(writer, way_out) &&
           (way_out->is_outer || opening_at(writer->map, way_out->opening)->side == way_out->side);
}

static bool is_false_door(const KeyWriter *writer, const Exit *way_out) {
    return way_out->kind == SYMBOL_FALSE_DOOR && !link_of(writer, way_out);
}

static bool has_entrance(const KeyWriter *writer) {
    FOR_EACH (const Exit, way_out, writer->exits)
        if (is_open_entrance(writer, way_out))
            return true;
    return false;
}

static bool is_told_here(const KeyWriter *writer, const Exit *way_out) {
    const Link *link = link_of(writer, way_out);
    if (!link || way_out->flight)
        return false;
    int end = link_other_end(link, writer->space);
    int number = end_is_space(end) ? space_at(writer->graph, end)->identity.number : 0;
    return number == 0 || number > writer->entry->number || link->way.trapped ||
           has_entrance(writer);
}

static bool is_portcullis(const KeyWriter *writer, const Exit *way_out) {
    return is_told_here(writer, way_out) &&
           link_of(writer, way_out)->way.kind == SYMBOL_PORTCULLIS &&
           !link_of(writer, way_out)->way.secret && !way_needs_door(link_of(writer, way_out)->way);
}

static char *word_state(const KeyWriter *writer, const Link *link, bool with_trap) {
    static const char *const LOCKS[] = {NULL, "locked", "heavy", "sealed"};
    g_autoptr(GPtrArray) states = strings_new();
    if (link->way.lock)
        add_once(states, g_strdup(phrase(writer->phrases, "key.states.%s", LOCKS[link->way.lock])));
    if (link->way.trapped && with_trap)
        add_once(states, g_strdup(phrase(writer->phrases, "key.states.trapped")));
    return phrase_list(writer->phrases, states);
}

static const char *word_door(const KeyWriter *writer, const Link *link, int count) {
    bool is_door = link->way.kind == SYMBOL_DOOR || link->way.kind == SYMBOL_DOUBLE_DOOR;
    const char *key = link->way.kind == SYMBOL_PORTCULLIS ? "key.gate" : "key.way";
    return phrase_for_count(writer->phrases, is_door ? "key.door" : key, count);
}

static int key_number(const KeyWriter *writer, const Link *link) {
    return link->key == NONE || !link->way.lock
               ? 0
               : space_at(writer->graph, link->key)->identity.number;
}

// A sealed way that says what it opens to has no key to speak of. Nor is a key told twice in one
// room.
static bool tells_of_key(const KeyWriter *writer, const Link *link) {
    return key_number(writer, link) && !link_opener(link) &&
           !(link->key == writer->space && has_note_on_key(writer, link));
}

// Returns NULL for a way that does not say.
static char *word_opener(const KeyWriter *writer, const Link *link) {
    Digits key = digits_of(key_number(writer, link));
    const char *form =
        phrase(writer->phrases, key_number(writer, link) ? "key.opener-with-key" : "key.opener");
    return link_opener(link)
               ? phrase_fill(form, BLANKS({"opener", link->opener}, {"key", key.text}))
               : NULL;
}

static const char *trap_of(const Link *link) {
    return link->way.trapped ? link->trap : NULL;
}

static bool share_a_sentence(const KeyWriter *writer, const Link *a, const Link *b) {
    return a->way.lock == b->way.lock && a->way.trapped == b->way.trapped &&
           a->way.kind == b->way.kind && a->way.secret == b->way.secret &&
           g_strcmp0(trap_of(a), trap_of(b)) == 0 && !(trap_of(a) && a->way.lock) &&
           !key_number(writer, a) && !key_number(writer, b) && !link_opener(a) && !link_opener(b);
}

static Secrecy secrecy_of_door(const Link *link) {
    return link->way.trapped ? SECRET : secrecy_of(link);
}

// Anyone can tell that a door is locked, but only the GM knows what opens it.
static void say_what_opens(const KeyWriter *writer, const Link *link, bool with_key) {
    g_autofree char *opener = word_opener(writer, link);
    if (opener)
        say_again(writer, SECRET, opener);
    g_autofree char *key = phrase_fill(phrase(writer->phrases, "key.flight-key"),
                                       BLANKS({"key", digits_of(key_number(writer, link)).text}));
    if (with_key && tells_of_key(writer, link))
        say_again(writer, SECRET, key);
}

// Whether the link's door is within a step or two of the gap that leads to it.
static bool is_door_at_hand(const KeyWriter *writer, const Exit *way_out) {
    enum { MOST_STEPS = 2 };
    const Opening *gap = opening_at(writer->map, way_out->opening);
    FOR_EACH (const Opening, door, writer->map->openings)
        if (door->link == way_out->link && door->kind != SYMBOL_OPEN && door->level == gap->level &&
            ABS(door->cell.x - gap->cell.x) + ABS(door->cell.y - gap->cell.y) <= MOST_STEPS)
            return true;
    return false;
}

// A passage has its door at one end, and may be open at the other.
static char *word_door_place(const KeyWriter *writer, const Exit *way_out) {
    const Link *link = link_of(writer, way_out);
    bool is_far = link_is_inner(link) && way_out->kind == SYMBOL_OPEN;
    // "The far end" of a passage to a room is true however short that is.
    if (is_far && !space_at(writer->graph, link_other_end(link, writer->space))->identity.number)
        is_far = !is_door_at_hand(writer, way_out);
    return word_destination(writer, is_far ? "far-way" : "way", way_out);
}

static const char *state_form(const KeyWriter *writer, const Link *link, int count) {
    if (tells_of_key(writer, link) && secrecy_of_door(link) == SECRET)
        return phrase(writer->phrases, trap_of(link) ? "key.trap-with-key" : "key.state-with-key");
    if (trap_of(link) && link->way.lock)
        return phrase(writer->phrases, "key.state-and-trap");
    return phrase_for_count(writer->phrases, trap_of(link) ? "key.trap" : "key.state", count);
}

static void say_locks_and_traps(const KeyWriter *writer) {
    int count = length_of(writer->exits);
    g_autofree bool *told = g_new0(bool, count + 1);
    for (int i = 0; i < count; i++) {
        const Link *link = link_of(writer, &AT(writer->exits, Exit, i));
        if (told[i] || !is_told_here(writer, &AT(writer->exits, Exit, i)) ||
            !way_needs_door(link->way))
            continue;
        g_autoptr(GPtrArray) ways = strings_new();
        for (int j = i; j < count; j++) {
            const Exit *other = &AT(writer->exits, Exit, j);
            if (j == i || (is_told_here(writer, other) &&
                           share_a_sentence(writer, link, link_of(writer, other)))) {
                add_once(ways, word_door_place(writer, other));
                told[j] = true;
            }
        }
        g_autofree char *way_list = phrase_list(writer->phrases, ways);
        g_autofree char *state = word_state(writer, link, !trap_of(link));
        Digits key = digits_of(key_number(writer, link));
        g_autofree char *sentence = phrase_fill(
            state_form(writer, link, (int)ways->len),
            BLANKS({"door", word_door(writer, link, (int)ways->len)}, {"ways", way_list},
                   {"state", state}, {"trap", link->trap}, {"key", key.text}));
        say(writer, secrecy_of_door(link), sentence);
        say_what_opens(writer, link, secrecy_of_door(link) == PLAIN);
        say_trap_of(writer, link);
    }
}

static void say_one_ways(const KeyWriter *writer) {
    FOR_EACH (const Exit, way_out, writer->exits) {
        const Link *link = link_of(writer, way_out);
        if (!link || way_out->flight || !link->way.one_way || link->from != writer->space)
            continue;
        g_autofree char *way = word_destination(writer, "way", way_out);
        say_filled(
            writer, secrecy_of(link),
            phrase(writer->phrases, link->way.kind == SYMBOL_DROP ? "key.jump" : "key.one-way"),
            BLANKS({"door", word_door(writer, link, 1)}, {"ways", way}));
    }
}

// A note is told once, in the room that the party meets first.
static void say_link_notes(const KeyWriter *writer) {
    FOR_EACH (const Exit, way_out, writer->exits) {
        const Link *link = link_of(writer, way_out);
        int end = link ? link_other_end(link, writer->space) : NONE;
        int number = end_is_space(end) ? space_at(writer->graph, end)->identity.number : 0;
        if (!link || !link->note || (number && number < writer->entry->number))
            continue;
        bool has_side = !way_out->flight && way_out->side != SIDE_NONE;
        g_autofree char *way = link_is_inner(link) || has_side
                                   ? word_destination(writer, has_side ? "way" : "target", way_out)
                                   : NULL;
        g_autofree char *words =
            phrase_fill(phrase(writer->phrases, way ? "key.way-note" : "key.flight-note"),
                        BLANKS({"ways", way}, {"note", link->note}));
        g_autoptr(GString) sentence = g_string_new(words);
        make_sentence(sentence);
        say(writer, secrecy_of(link), sentence->str);
    }
}

// `doors` is an array of FarDoor, and `own` holds the places in it of this room's.
void say_far_doors(const KeyWriter *writer, const GArray *doors, const GArray *own) {
    g_autoptr(GPtrArray) sentences = strings_new();
    FOR_EACH (const int, index, own) {
        const FarDoor *far = &AT(doors, FarDoor, *index);
        const Link *door = link_at(writer->graph, far->door);
        FOR_EACH (const Exit, way_out, writer->exits) {
            // A way that only leads through the door's own cell is told as the secret door itself.
            if (way_out->link != far->way || way_out->flight ||
                (door->way.secret && !writer->is_known[far->way]))
                continue;
            g_autofree char *way = word_destination(writer, "way", way_out);
            g_autofree char *state = word_state(writer, door, true);
            add_once(sentences,
                     phrase_fill(phrase(writer->phrases,
                                        door->way.secret ? "key.far-secret" : "key.far-state"),
                                 BLANKS({"ways", way}, {"state", state})));
        }
    }
    for (guint i = 0; i < sentences->len; i++)
        say(writer, SECRET, sentences->pdata[i]);
}

static char *word_flight(const KeyWriter *writer, const Exit *way_out) {
    const Phrases *phrases = writer->phrases;
    const Link *link = link_of(writer, way_out);
    const char *direction = link_is_entrance(link)                            ? "in"
                            : flight_leads_up(writer->graph, way_out->flight) ? "up"
                                                                              : "down";
    bool is_off_map = !link_is_inner(link) && !link_is_entrance(link);
    g_autofree char *target =
        link_is_inner(link) ? word_destination(writer, "target", way_out) : NULL;
    g_autofree char *state = word_state(writer, link, !trap_of(link));
    g_autofree char *side = way_out->side == SIDE_NONE
                                ? g_strdup("")
                                : phrase_fill(phrase(phrases, "key.flight-side"),
                                              BLANKS({"side", side_word(writer, way_out->side)}));
    g_autoptr(GPtrArray) sentences = strings_new();
    g_ptr_array_add(sentences,
                    phrase_fill(phrase(phrases, "key.%s.%s%s",
                                       symbol_name(link->way.has_trapdoor ? SYMBOL_TRAPDOOR
                                                                          : way_out->flight->kind),
                                       direction, is_off_map ? "-off-map" : ""),
                                BLANKS({"target", target}, {"side", side})));
    if (*state)
        g_ptr_array_add(sentences,
                        phrase_fill(phrase(phrases, "key.flight-state"), BLANKS({"state", state})));
    if (trap_of(link))
        g_ptr_array_add(sentences, phrase_fill(phrase(phrases, "key.flight-trap"),
                                               BLANKS({"trap", link->trap})));
    if (link->way.secret)
        g_ptr_array_add(sentences, g_strdup(phrase(phrases, "key.flight-secret")));
    if (link->way.one_way)
        g_ptr_array_add(sentences, g_strdup(phrase(phrases, link->from == writer->space
                                                                ? "key.flight-one-way"
                                                                : "key.flight-no-way")));
    g_ptr_array_add(sentences, NULL);
    return g_strjoinv(" ", (char **)sentences->pdata);
}

static bool is_told_by_caption(const Link *link) {
    return !link_is_inner(link) && !link_is_entrance(link) && !way_needs_door(link->way) &&
           !link->way.secret && !link->way.one_way;
}

// Takes over `sentence`.
static char *word_off_map(const KeyWriter *writer, char *sentence) {
    g_autofree char *clause = sentence;
    if (g_str_has_suffix(clause, "."))
        clause[strlen(clause) - 1] = '\0';
    return phrase_fill(phrase(writer->phrases, "key.flight-off-map"), BLANKS({"flight", clause}));
}

static void say_flights(const KeyWriter *writer) {
    FOR_EACH (const Exit, way_out, writer->exits) {
        // Whoever runs a plot must know that such a flight is no part of it.
        bool is_beyond_plot = way_out->flight && is_told_by_caption(link_of(writer, way_out));
        if (!way_out->flight || (is_beyond_plot && !graph_story_line(writer->graph, STORY_FOE)))
            continue;
        g_autofree char *sentence = word_flight(writer, way_out);
        if (is_beyond_plot)
            sentence = word_off_map(writer, sentence);
        say(writer, secrecy_of_door(link_of(writer, way_out)), sentence);
        say_what_opens(writer, link_of(writer, way_out), true);
        say_trap_of(writer, link_of(writer, way_out));
    }
}

void say_keys(const KeyWriter *writer, const GArray *locks) {
    FOR_EACH (const int, index, locks) {
        const Link *link = link_at(writer->graph, *index);
        int a = space_at(writer->graph, link_first_space(link))->identity.number;
        int b = link_is_inner(link) ? space_at(writer->graph, link->to)->identity.number : 0;
        const char *key = !link_is_inner(link) ? "key.holds-key-out"
                          : a && b             ? "key.holds-key"
                                               : "key.holds-key-of";
        if (link_opener(link))
            key = a && b ? "key.holds-opener" : "key.holds-opener-of";
        if ((a || b || !link_is_inner(link)) && !has_note_on_key(writer, link))
            say_filled(writer, SECRET, phrase(writer->phrases, "%s", key),
                       BLANKS({"from", digits_of(MIN(a, b)).text},
                              {"to", digits_of(MAX(a, b)).text}, {"opener", link->opener}));
    }
}

// What lies between two areas is on the drawing. The key adds only what lies beyond the map.
static bool is_sought(const KeyWriter *writer, const Exit *way_out) {
    return way_out->kind == writer->sought && way_out->is_outer;
}

static void say_borders(const KeyWriter *writer) {
    KeyWriter seeker = *writer;
    for (seeker.sought = 0; graph_is_country(writer->graph) && seeker.sought < SYMBOL_COUNT;
         seeker.sought++) {
        g_autofree char *key = g_strconcat("key.beyond.", symbol_name(seeker.sought), NULL);
        if (border_of(seeker.sought) == seeker.sought && seeker.sought != SYMBOL_OPEN)
            say_of_exits(&seeker, PLAIN, key, is_sought);
    }
}

void say_entrances(const KeyWriter *writer) {
    say_of_exits(writer, PLAIN, writer->entrance_count == 1 ? "key.only-entrance" : "key.entrance",
                 is_open_entrance);
}

void say_exits(const KeyWriter *writer) {
    say_borders(writer);
    say_of_exits(writer, PLAIN, "key.drop", is_drop);
    say_of_exits(writer, PLAIN, "key.portcullis", is_portcullis);
    say_of_exits(writer, PLAIN, "key.uncharted", leads_off_map);
    say_flights(writer);
    say_of_exits(writer, SECRET, "key.secret-entrance", is_secret_entrance);
    say_of_exits(writer, SECRET, "key.secret", is_secret_door);
    say_of_exits(writer, SECRET, "key.false-door", is_false_door);
    say_locks_and_traps(writer);
    say_one_ways(writer);
    say_link_notes(writer);
}
