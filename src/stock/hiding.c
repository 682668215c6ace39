#include "stock/hiding.h"

#include "base/words.h"
#include "model/secrets.h"
#include <string.h>

static const Table *find_places(const Plotter *plotter) {
    return tables_find(plotter->theme->tables, "hiding-place");
}

// An entry of the table names its piece as its first feature.
static const Furnishing *piece_of(const Entry *entry) {
    return entry->furnishings->len ? &AT(entry->furnishings, FurnishingRange, 0).furnishing : NULL;
}

// A sphinx has the symbol of a statue, but is none where props are drawn as they are.
static bool looks_like(const Feature *feature, const Furnishing *piece) {
    return feature_fulfils(feature, piece) &&
           text_has_word(feature_name(feature), furnishing_name(piece));
}

// One piece keeps the words that it first got, or it would read as two places.
static Note name_place(Plotter *plotter, const char *id, const char *words) {
    if (words && !g_hash_table_contains(plotter->places, id))
        g_hash_table_insert(plotter->places, g_strdup(id), g_strdup(words));
    return (Note){.text = g_hash_table_lookup(plotter->places, id), .about = id};
}

typedef struct {
    const Entry *entry; // or NULL if the room has no place
    const char *id;
    bool is_fresh;
} Place;

static int count_pieces(const Plotter *plotter, int room, const Furnishing *piece) {
    int count = 0;
    FOR_EACH (const int, index, bucket_at(plotter->features, room))
        count += looks_like(feature_at(plotter->map, *index), piece);
    return count;
}

// After "the chest holds", "at the bottom of a chest" reads as a second one, which is not drawn.
// The entry's last word is what it calls the piece. No entry should use the same words twice.
static bool is_fresh(const Plotter *plotter, int room, const Entry *entry) {
    const char *words = entry->text ? entry->text->text : "";
    const char *blank = strrchr(words, ' ');
    const Furnishing *piece = piece_of(entry);
    bool is_alone = blank && !piece->secret && count_pieces(plotter, room, piece) == 1;
    FOR_EACH (const Note, note, plotter_space(plotter, room)->contents.notes)
        if (strstr(note->text, words) || (is_alone && text_has_word(note->text, blank + 1)))
            return false;
    return true;
}

static Place choose_place(Plotter *plotter, int room, bool may_be_hidden) {
    const Table *places = find_places(plotter);
    Place chosen = {0};
    int count = 0;
    FOR_EACH (const int, index, bucket_at(plotter->features, room)) {
        const Feature *feature = feature_at(plotter->map, *index);
        for (int i = 0;
             places && (may_be_hidden || !feature->secret) && i < length_of(places->entries); i++) {
            const Entry *entry = &AT(places->entries, Entry, i);
            if (!piece_of(entry) || piece_of(entry)->secret != feature->secret ||
                !looks_like(feature, piece_of(entry)))
                continue;
            Place place = {entry, feature->id, is_fresh(plotter, room, entry)};
            if (place.is_fresh && !chosen.is_fresh)
                count = 0;
            if (place.is_fresh >= chosen.is_fresh && random_below(&plotter->random, ++count) == 0)
                chosen = place;
        }
    }
    return chosen;
}

Note find_hiding_place(Plotter *plotter, int room, bool may_be_hidden) {
    Place place = choose_place(plotter, room, may_be_hidden);
    // Only what must be hidden here makes do with a piece that the entry has spoken of.
    if (!place.entry || (!place.is_fresh && !may_be_hidden))
        return (Note){0};
    return name_place(plotter, place.id,
                      narrate_text(plotter->narrator, place.entry->text, plotter->graph));
}

void make_hiding_places(Plotter *plotter, const GArray *rooms) {
    const Table *places = find_places(plotter);
    const Furnishing *cache = NULL;
    for (int i = 0; places && !cache && i < length_of(places->entries); i++) {
        const Furnishing *piece = piece_of(&AT(places->entries, Entry, i));
        cache = piece && piece->secret ? piece : NULL;
    }
    g_autofree bool *is_seen = g_new0(bool, space_count(plotter->graph));
    FOR_EACH (const int, room, rooms) {
        if (cache && !is_seen[*room] && !choose_place(plotter, *room, true).is_fresh)
            g_array_append_vals(plotter->orders,
                                &(FurnitureOrder){.space = *room, .furnishing = *cache}, 1);
        is_seen[*room] = true;
    }
    plotter_place_orders(plotter);
}

const char *find_place_of_keys(const Plotter *plotter, int room) {
    FOR_EACH (const Note, note, plotter_space(plotter, room)->contents.notes)
        if (note->lock && note->role != NOTE_CLUE)
            return note->about;
    return NULL;
}

// A room's keys lie together. It may be too full even for a hidden piece.
Note give_hiding_place(Plotter *plotter, const char *name, int room, const char *lock) {
    const char *shared = lock ? find_place_of_keys(plotter, room) : NULL;
    Note place =
        shared ? name_place(plotter, shared, NULL) : find_hiding_place(plotter, room, true);
    if (!place.text)
        place = name_place(plotter, plotter_space(plotter, room)->identity.id,
                           narrate_table(plotter->narrator, "last-hiding-place", plotter->graph));
    place.lock = lock;
    g_autofree char *place_name = g_strconcat(name, ".place", NULL);
    narrator_give(plotter->narrator, place_name, &place);
    Note speaks_of = {.about = place.about, .lock = lock};
    plotter_give_room(plotter, name, room, speaks_of);
    return speaks_of;
}

// "The mason's anvil" names the prop `great-anvil`.
static bool note_names(const Note *note, const Feature *feature) {
    const char *name = feature_name(feature);
    const char *dash = strrchr(name, '-');
    if (feature_is_concealed(feature) && !note->secret)
        return false;
    if (feature->kind == SYMBOL_TRAP || feature->kind == SYMBOL_COVERED_PIT)
        return note->role == NOTE_TRAP;
    return text_has_word(note->text, dash ? dash + 1 : name);
}

static bool is_wanted(const Space *room, const Feature *feature) {
    FOR_EACH (const Furnishing, furnishing, room->wish.furnishings)
        if (feature_fulfils(feature, furnishing))
            return true;
    return feature_is_concealed(feature);
}

void tie_notes_to_furniture(const Plotter *plotter) {
    for (int i = 0; i < space_count(plotter->graph); i++) {
        const Space *room = plotter_space(plotter, i);
        FOR_EACH (const int, index, bucket_at(plotter->features, i)) {
            const Feature *feature = feature_at(plotter->map, *index);
            if (feature->link != NONE || !is_wanted(room, feature))
                continue;
            FOR_EACH (Note, note, room->contents.notes)
                if (!note->about && note->role != NOTE_CLUE && note_names(note, feature))
                    note->about = feature->id;
        }
    }
}
