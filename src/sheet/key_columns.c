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

// The name is bold, and what only the GM knows is italic. A table's rows are set apart.
static Text set_entry(const Typesetter *setter, const KeyEntry *entry, double size, double width) {
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autofree TextRun *runs = g_new(TextRun, entry->sentences->len + 1);
    g_ptr_array_add(texts, describe_entry_name(entry));
    runs[0] = (TextRun){.text = texts->pdata[0], .face = FACE_BOLD};
    FOR_EACH (const KeySentence, sentence, entry->sentences) {
        if (entry->is_table)
            break;
        char *text = bind_numbers(sentence->text);
        runs[texts->len] =
            (TextRun){.text = text, .face = sentence->secret ? FACE_ITALIC : FACE_REGULAR};
        g_ptr_array_add(texts, text);
    }
    return text_new_runs(setter, runs, (int)texts->len, size, width);
}

typedef struct {
    Text body;
    int number;      // 0 for the rest of an entry that was cut
    bool heads_rows; // so it stays with the first of them
} SetEntry;

struct KeyFlow {
    Typesetter setter;
    GArray *entries; // of SetEntry; those before `next` have passed to a sheet
    int next;
    double unit, column_width, indent, spacing;
};

KeyFlow *key_flow_new(const Typesetter *setter, const GArray *entries, double unit,
                      double column_width) {
    int highest = 0;
    FOR_EACH (const KeyEntry, entry, entries)
        highest = MAX(highest, entry->number);
    Digits widest = digits_of(highest);
    KeyFlow *flow = g_new(KeyFlow, 1);
    *flow = (KeyFlow){.setter = *setter,
                      .entries = ARRAY_OF(SetEntry),
                      .unit = unit,
                      .column_width = column_width,
                      .spacing = KEY_SPACING * unit,
                      .indent = unit * (KEY_INDENT + 0.29 * ((double)strlen(widest.text) - 2))};
    key_flow_add(flow, entries);
    return flow;
}

void key_flow_add(KeyFlow *flow, const GArray *entries) {
    FOR_EACH (const KeyEntry, entry, entries) {
        SetEntry set = {set_entry(&flow->setter, entry, KEY_FONT * flow->unit,
                                  flow->column_width - flow->indent),
                        entry->number, entry->is_table && entry->sentences->len};
        g_array_append_val(flow->entries, set);
        for (int row = 0; entry->is_table && row < length_of(entry->sentences); row++) {
            const KeySentence *sentence = &AT(entry->sentences, KeySentence, row);
            g_autofree char *words = bind_numbers(sentence->text);
            g_autofree char *text = g_strdup_printf("%d.%s", row + 1, words);
            SetEntry set_row = {
                .body = text_new(&flow->setter, text, sentence->secret ? FACE_ITALIC : FACE_REGULAR,
                                 KEY_FONT * flow->unit, flow->column_width - flow->indent)};
            g_array_append_val(flow->entries, set_row);
        }
    }
}

void key_flow_free(KeyFlow *flow) {
    for (int i = flow->next; i < length_of(flow->entries); i++)
        text_clear(&AT(flow->entries, SetEntry, i).body);
    g_array_unref(flow->entries);
    g_free(flow);
}

bool key_flow_is_done(const KeyFlow *flow) {
    return flow->next == length_of(flow->entries);
}

// What an entry needs of a column that holds others above it.
static double height_with_first_row(const KeyFlow *flow, int index) {
    const SetEntry *entry = &AT(flow->entries, SetEntry, index);
    return entry->body.box.h + (entry->heads_rows ? flow->spacing + entry[1].body.box.h : 0);
}

static int columns_needed(const KeyFlow *flow, double height) {
    int columns = 1;
    double y = 0;
    for (int i = flow->next; i < length_of(flow->entries); i++) {
        double own = AT(flow->entries, SetEntry, i).body.box.h;
        if (y > 0 && y + height_with_first_row(flow, i) > height) {
            columns++;
            y = 0;
        }
        y += own + flow->spacing;
    }
    return columns;
}

double key_flow_height(const KeyFlow *flow, int columns) {
    double low = 0;
    double high = 0;
    for (int i = flow->next; i < length_of(flow->entries); i++) {
        low = fmax(low, AT(flow->entries, SetEntry, i).body.box.h);
        high += AT(flow->entries, SetEntry, i).body.box.h + flow->spacing;
    }
    while (high - low > 0.01) {
        double middle = (low + high) / 2;
        if (columns_needed(flow, middle) <= columns)
            high = middle;
        else
            low = middle;
    }
    return high;
}

// Only an entry that is taller than a whole column is cut.
static void fill_column(KeyFlow *flow, Sheet *sheet, Box column) {
    for (double y = 0; !key_flow_is_done(flow);) {
        SetEntry *entry = &AT(flow->entries, SetEntry, flow->next);
        Text body = entry->body;
        int digits = entry->number;
        if (y + (y > 0 ? height_with_first_row(flow, flow->next) : body.box.h) <= column.h) {
            flow->next++;
        } else if (body.box.h > column.h && column.h - y > 4 * body.size) {
            *entry = (SetEntry){.body = text_cut(&body, column.h - y)};
        } else {
            return;
        }
        if (digits) {
            Text number = text_new(&flow->setter, digits_of(digits).text, FACE_BOLD,
                                   KEY_FONT * flow->unit, 0);
            number.colour = COLOUR_ACCENT;
            sheet_add_text(sheet, number,
                           column.x + flow->indent - 0.33 * flow->unit - number.box.w,
                           column.y + y);
        }
        y += sheet_add_text(sheet, body, column.x + flow->indent, column.y + y).h + flow->spacing;
    }
}

void key_flow_fill(KeyFlow *flow, Sheet *sheet, Box area, int columns) {
    area.h = fmin(area.h, key_flow_height(flow, columns));
    for (int i = 0; i < columns; i++)
        fill_column(flow, sheet,
                    box_shift(area, (Vec){i * (flow->column_width + GUTTER * flow->unit), 0}));
}

double add_key_columns(Sheet *sheet, const Typesetter *setter, const GArray *entries,
                       const Arrangement *plan, Box area) {
    if (entries->len == 0)
        return 0;
    g_autoptr(KeyFlow) flow = key_flow_new(setter, entries, plan->unit, plan->column_width);
    double spare = area.h - key_flow_height(flow, plan->key_columns);
    flow->spacing += CLAMP(spare * plan->key_columns / entries->len, 0, 0.25 * plan->unit);
    area.h = key_flow_height(flow, plan->key_columns);
    key_flow_fill(flow, sheet, area, plan->key_columns);
    return area.h;
}
