#include "sheet/key_columns.h"

#include <string.h>

GArray *key_lengths(const GArray *entries) {
    GArray *lengths = ARRAY_OF(int);
    FOR_EACH (const KeyEntry, entry, entries) {
        glong length = g_utf8_strlen(entry->name, -1) + 2;
        FOR_EACH (const KeySentence, sentence, entry->sentences)
            length += 1 + g_utf8_strlen(sentence->text, -1);
        append_int(lengths, (int)length);
    }
    return lengths;
}

// Follows a space. A number stays with the word before it, so that none starts a line alone.
static char *bind_numbers(const char *sentence) {
    GString *bound = g_string_new(" ");
    for (const char *c = sentence; *c; c++) {
        if (*c == ' ' && g_ascii_isdigit(c[1]))
            g_string_append(bound, "\u00A0");
        else
            g_string_append_c(bound, *c);
    }
    return g_string_free(bound, FALSE);
}

// The name is bold, and what only the GM knows is italic.
static Text set_entry(const Typesetter *setter, const KeyEntry *entry, double size, double width) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autofree TextRun *runs = g_new(TextRun, entry->sentences->len + 1);
    bool has_stop = strchr(".!?:", entry->name[strlen(entry->name) - 1]) != NULL;
    g_ptr_array_add(texts, g_strconcat(entry->name, has_stop ? "" : ".", NULL));
    runs[0] = (TextRun){.text = texts->pdata[0], .face = FACE_BOLD};
    FOR_EACH (const KeySentence, sentence, entry->sentences) {
        char *text = bind_numbers(sentence->text);
        runs[texts->len] =
            (TextRun){.text = text, .face = sentence->secret ? FACE_ITALIC : FACE_REGULAR};
        g_ptr_array_add(texts, text);
    }
    return text_new_runs(setter, runs, (int)texts->len, size, width);
}

static int columns_needed(const GArray *bodies, double spacing, double height) {
    int columns = 1;
    double y = 0;
    FOR_EACH (const Text, body, bodies) {
        if (y > 0 && y + body->box.h > height) {
            columns++;
            y = 0;
        }
        y += body->box.h + spacing;
    }
    return columns;
}

static double shortest_height(const GArray *bodies, double spacing, int columns) {
    double low = 0;
    double high = 0;
    FOR_EACH (const Text, body, bodies) {
        low = fmax(low, body->box.h);
        high += body->box.h + spacing;
    }
    while (high - low > 0.01) {
        double middle = (low + high) / 2;
        *(columns_needed(bodies, spacing, middle) <= columns ? &high : &low) = middle;
    }
    return high;
}

double add_key_columns(Sheet *sheet, const Typesetter *setter, const GArray *entries,
                       const Arrangement *plan, Box area) {
    if (entries->len == 0)
        return 0;
    double unit = plan->unit;
    Digits widest = digits_of(AT(entries, KeyEntry, entries->len - 1).number);
    double indent = unit * (KEY_INDENT + 0.29 * ((double)strlen(widest.text) - 2));
    g_autoptr(GArray) bodies = ARRAY_OF(Text); // which pass to the sheet
    FOR_EACH (const KeyEntry, entry, entries) {
        Text body = set_entry(setter, entry, KEY_FONT * unit, plan->column_width - indent);
        g_array_append_val(bodies, body);
    }
    double spacing = KEY_SPACING * unit;
    double spare = area.h - shortest_height(bodies, spacing, plan->key_columns);
    spacing += CLAMP(spare * plan->key_columns / entries->len, 0, 0.25 * unit);
    double height = shortest_height(bodies, spacing, plan->key_columns);
    Vec at = {area.x, 0};
    for (int i = 0; i < length_of(entries); i++) {
        Text body = AT(bodies, Text, i);
        if (at.y > 0 && at.y + body.box.h > height)
            at = (Vec){at.x + plan->column_width + GUTTER * unit, 0};
        Digits digits = digits_of(AT(entries, KeyEntry, i).number);
        Text number = text_new(setter, digits.text, FACE_BOLD, KEY_FONT * unit, 0);
        number.colour = COLOUR_ACCENT;
        sheet_add_text(sheet, number, at.x + indent - 0.33 * unit - number.box.w, area.y + at.y);
        sheet_add_text(sheet, body, at.x + indent, area.y + at.y);
        at.y += body.box.h + spacing;
    }
    return height;
}
