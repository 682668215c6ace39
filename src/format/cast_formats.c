// Characters as text, JSON or Markdown.
#include "describe/person_words.h"
#include "format/escape.h"
#include "format/formats.h"
#include "format/map_json.h"

bool write_cast_text(const Output *output, GError **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    FOR_EACH (const Person, person, output->cast->people) {
        g_autofree char *words = describe_person(person, output->options->phrases);
        g_autoptr(GArray) traits = describe_traits(person, output->options->phrases);
        append_plain_text(out, words);
        FOR_EACH (const Trait, trait, traits) {
            g_string_append_printf(out, ". %s: ", trait->label);
            append_plain_text(out, trait->text);
        }
        g_string_append(out, traits->len ? ".\n" : "\n");
    }
    g_string_replace(out, "\u00A0", " ", 0);
    return sink_write(output->sink, out->str, out->len, error);
}

bool write_cast_markdown(const Output *output, GError **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    FOR_EACH (const Person, person, output->cast->people) {
        g_autofree char *words = describe_person(person, output->options->phrases);
        g_autoptr(GArray) traits = describe_traits(person, output->options->phrases);
        if (traits->len) {
            g_string_append(out, out->len ? "\n## " : "## ");
            append_markdown_text(out, words);
            g_string_append_c(out, '\n');
        } else {
            append_markdown_item(out, words);
        }
        g_string_append_c(out, '\n');
        FOR_EACH (const Trait, trait, traits) {
            g_string_append(out, "- **");
            append_markdown_text(out, trait->label);
            g_string_append(out, ":** ");
            append_markdown_text(out, trait->text);
            g_string_append_c(out, '\n');
        }
    }
    g_string_append(out, "\n" ROLLMAP_SIGNATURE "\n");
    return sink_write(output->sink, out->str, out->len, error);
}

bool write_cast_json(const Output *output, GError **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    FOR_EACH (const Person, person, output->cast->people) {
        json_auto_t *object = person_json(person);
        for (int i = 0; i < SKILL_COUNT && person->skills[i]; i++) {
            if (i == 0)
                json_object_set_new(object, "skills", json_object());
            json_object_set_new(json_object_get(object, "skills"), person->skills[i],
                                json_integer(skill_value(i)));
        }
        g_string_append(out, out->len ? ",\n  " : "[\n  ");
        append_json(out, object);
    }
    g_string_append(out, "\n]\n");
    return sink_write(output->sink, out->str, out->len, error);
}
