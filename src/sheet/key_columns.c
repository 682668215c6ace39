#include "sheet/key_columns.h"

#include <string.h>

GArray *key_lengths(const GArray *entries) {
    GArray *lengths = ARRAY_OF(int);
    FOR_EACH (const KeyEntry, entry, entries)
        append_int(lengths,
                   (int)(g_utf8_strlen(entry->name, -1) + g_utf8_strlen(entry->text->str, -1) +
                         g_utf8_strlen(entry->secrets->str, -1)) +
                       3);
    return lengths;
}

// The name is bold, and what only the GM knows is italic.
static Text set_entry(const Typesetter *setter, const KeyEntry *entry, double size, double width) {
    gunichar last = g_utf8_get_char(g_utf8_prev_char(entry->name + strlen(entry->name)));
    const TextRun runs[] = {
        {.text = entry->name, .face = FACE_BOLD},
        {.text = last < 128 && strchr(".!?:", (int)last) ? "" : ".", .face = FACE_BOLD},
        {.text = entry->text->len ? " " : ""},
        {.text = entry->text->str},
        {.text = entry->secrets->len ? " " : ""},
        {.text = entry->secrets->str, .face = FACE_ITALIC},
    };
    return text_new_runs(setter, runs, COUNT_OF(runs), size, width);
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
        sheet_add_text(sheet, number, at.x + indent - 0.33 * unit - number.box.w, area.y + at.y);
        sheet_add_text(sheet, body, at.x + indent, area.y + at.y);
        at.y += body.box.h + spacing;
    }
    return height;
}
