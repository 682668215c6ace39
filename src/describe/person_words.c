#include "describe/person_words.h"

#include "base/array.h"

#include <string.h>

char *describe_person(const Person *person, const Phrases *phrases) {
    const char *name = person->details[DETAIL_NAME];
    char *words = g_strdup(name ? name : phrase(phrases, "person.someone"));
    const struct {
        const char *key, *text;
    } parts[] = {{"with-letter", *person->letter.text ? person->letter.text : NULL},
                 {"with-occupation", person->details[DETAIL_OCCUPATION]},
                 {"with-keyword", person->details[DETAIL_KEYWORD]}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (!parts[i].text)
            continue;
        g_autofree char *before = words;
        words = phrase_fill(phrase(phrases, "person.%s", parts[i].key),
                            BLANKS({"person", before}, {"text", parts[i].text}));
    }
    return words;
}

static void clear_trait(Trait *trait) {
    g_free(trait->text);
}

GArray *describe_traits(const Person *person, const Phrases *phrases) {
    GArray *traits = ARRAY_OF(Trait);
    g_array_set_clear_func(traits, (GDestroyNotify)clear_trait);
    for (Detail detail = DETAIL_ORIGIN; detail < DETAIL_COUNT; detail++) {
        Trait trait = {.label = phrase(phrases, "person.%s", DETAIL_NAMES[detail]),
                       .secret = detail == DETAIL_SECRET};
        if ((trait.text = g_strdup(person->details[detail])))
            g_array_append_val(traits, trait);
    }
    g_autoptr(GString) skills = g_string_new(NULL);
    for (int i = 0; i < SKILL_COUNT && person->skills[i]; i++)
        g_string_append_printf(skills, "%s%s\u00A0%d", i ? ", " : "", person->skills[i],
                               skill_value(i));
    if (skills->len)
        g_array_append_vals(
            traits,
            &(Trait){.label = phrase(phrases, "person.skills"), .text = g_strdup(skills->str)}, 1);
    return traits;
}

char *describe_wish(const Person *person, const Phrases *phrases) {
    const char *name = person->details[DETAIL_NAME];
    if (!person->details[DETAIL_WISH])
        return NULL;
    g_autofree char *given_name =
        name ? g_strndup(name, strcspn(name, " ")) : g_strdup(phrase(phrases, "person.someone"));
    g_autofree char *words =
        phrase_fill(phrase(phrases, "person.wants"),
                    BLANKS({"person", given_name}, {"text", person->details[DETAIL_WISH]}));
    GString *sentence = g_string_new(words);
    make_sentence(sentence);
    return g_string_free(sentence, FALSE);
}
