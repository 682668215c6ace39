#include "describe/town_key.h"

#include "base/words.h"
#include "describe/headings.h"
#include "describe/person_words.h"
#include "describe/story_words.h"

char *describe_building_name(const Graph *town, int building, const Phrases *phrases) {
    const Building *own = &AT(town->buildings, Building, building - 1);
    if (own->name && *own->name)
        return g_strdup(own->name);
    return own->place ? describe_place(own->place, phrases)
                      : g_strdup(phrase(phrases, "town.building"));
}

// Takes over `words`.
static void add_sentence(KeyEntry *entry, char *words) {
    GString *sentence = g_string_new(words);
    g_free(words);
    make_sentence(sentence);
    g_array_append_vals(entry->sentences, &(KeySentence){.text = g_string_free(sentence, FALSE)},
                        1);
}

static void describe_building(const Graph *town, const GArray *spaces, const Phrases *phrases,
                              KeyEntry *entry) {
    Span numbers = {G_MAXINT, 0};
    FOR_EACH (const int, index, spaces) {
        int number = space_at(town, *index)->identity.number;
        numbers = number ? (Span){MIN(numbers.first, number), MAX(numbers.last, number)} : numbers;
    }
    if (numbers.last)
        add_sentence(entry, phrase_fill(phrase_for_count(phrases, "town.rooms",
                                                         numbers.last - numbers.first + 1),
                                        BLANKS({"first", digits_of(numbers.first).text},
                                               {"last", digits_of(numbers.last).text})));
    FOR_EACH (const int, index, spaces)
        FOR_EACH (const Person, person, space_at(town, *index)->contents.people)
            add_sentence(entry, describe_person(person, phrases));
}

GArray *describe_town(const Graph *town, const Phrases *phrases) {
    GArray *entries = key_entries_new();
    g_autoptr(Buckets) spaces = buckets_new(length_of(town->buildings));
    bool is_for_gm = graph_has_numbers(town);
    for (int i = 0; is_for_gm && i < space_count(town); i++)
        buckets_add(spaces, space_at(town, i)->identity.building - 1, i);
    for (int i = 0; i < length_of(town->buildings); i++) {
        const Building *building = &AT(town->buildings, Building, i);
        if (!bucket_at(spaces, i)->len)
            continue;
        KeyEntry entry = {.space = NONE,
                          .level = 1,
                          .name = describe_building_name(town, i + 1, phrases),
                          .sentences = key_sentences_new()};
        if (building->name && building->place)
            add_sentence(&entry, describe_place(building->place, phrases));
        describe_building(town, bucket_at(spaces, i), phrases, &entry);
        g_array_append_val(entries, entry);
    }
    prepend_premise(entries, town, phrases);
    return entries;
}
