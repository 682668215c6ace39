// The key of characters who are on no map.
#include "base/words.h"
#include "describe/key.h"
#include "describe/key_writer.h"
#include "describe/person_words.h"

GArray *describe_cast(const Cast *cast, const Phrases *phrases) {
    GArray *entries = key_entries_new();
    FOR_EACH (const Person, person, cast->people) {
        KeyEntry entry = {.number = length_of(entries) + 1,
                          .name = g_strdup(person->details[DETAIL_NAME]),
                          .sentences = key_sentences_new()};
        g_autoptr(GString) role = g_string_new(NULL);
        g_string_printf(role, "%s: %s", person->details[DETAIL_OCCUPATION],
                        person->details[DETAIL_KEYWORD]);
        make_sentence(role);
        say(&(KeyWriter){.entry = &entry}, PLAIN, role->str);
        g_autoptr(GArray) traits = describe_traits(person, phrases);
        FOR_EACH (const Trait, trait, traits) {
            g_autofree char *sentence = g_strdup_printf("%s: %s.", trait->label, trait->text);
            say(&(KeyWriter){.entry = &entry}, trait->secret ? SECRET : PLAIN, sentence);
        }
        g_array_append_val(entries, entry);
    }
    return entries;
}
