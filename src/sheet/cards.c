#include "sheet/cards.h"

#include "base/words.h"
#include "describe/person.h"

// In tenths of a card's width.
static const double PADDING = 0.8;
static const double NAME_FONT = 0.84;
static const double JOB_FONT = 0.6;
static const double TRAIT_FONT = 0.5;
static const double LABEL_WIDTH = 2.45;

static const double GAP_CELLS = 0.3;

Vec card_size(const Person *person) {
    return (Vec){10, person->skills[0] ? 13.4 : 6.55};
}

// Returns where the last line ends.
static double add_heading(Sheet *sheet, const SheetOptions *options, const Person *person, Box area,
                          double unit) {
    const char *name = person->details[DETAIL_NAME];
    Text title = text_new_within(&options->setter, name, FACE_BOLD, NAME_FONT * unit, area.w);
    title.colour = COLOUR_ACCENT;
    Box above = sheet_add_text(sheet, title, area.x, area.y);
    g_autoptr(GString) job = g_string_new(person->details[DETAIL_OCCUPATION]);
    capitalise_at(job, 0);
    const TextRun runs[] = {{job->str, FACE_REGULAR},
                            {phrase(options->phrases, "sheet.separator"), FACE_REGULAR},
                            {person->details[DETAIL_KEYWORD], FACE_ITALIC}};
    above = sheet_add_text(
        sheet, text_new_runs(&options->setter, runs, COUNT_OF(runs), JOB_FONT * unit, area.w),
        area.x, above.y + above.h);
    return sheet_add_rule(sheet,
                          (Box){area.x, above.y + above.h + 0.25 * unit, area.w, 0.05 * unit});
}

static double add_traits(Sheet *sheet, const SheetOptions *options, const GArray *traits, Box area,
                         double unit) {
    double y = area.y;
    FOR_EACH (const Trait, trait, traits) {
        Text label = text_new_within(&options->setter, trait->label, FACE_BOLD, TRAIT_FONT * unit,
                                     (LABEL_WIDTH - 0.2) * unit);
        label.colour = COLOUR_MUTED;
        sheet_add_text(sheet, label, area.x,
                       y + 0.3 * unit + 0.95 * (TRAIT_FONT * unit - label.size));
        Text text =
            text_new(&options->setter, trait->text, trait->secret ? FACE_ITALIC : FACE_REGULAR,
                     TRAIT_FONT * unit, area.w - LABEL_WIDTH * unit);
        Box set = sheet_add_text(sheet, text, area.x + LABEL_WIDTH * unit, y + 0.3 * unit);
        y = set.y + set.h - 0.08 * unit;
    }
    return y;
}

// Text that would not fit is set again smaller. What room is left gets lines to write on.
void sheet_add_card(Sheet *sheet, const SheetOptions *options, const Person *person, Box card) {
    g_autoptr(GArray) traits = describe_traits(person, options->phrases);
    double tenth = card.w / 10;
    Box area = box_grow(card, -PADDING * tenth);
    area.y -= 0.15 * tenth;
    guint texts = sheet->texts->len;
    guint rules = sheet->rules->len;
    double y = INFINITY;
    for (int step = 0; y > area.y + area.h + 0.3 * tenth; step++) {
        g_array_set_size(sheet->texts, texts);
        g_array_set_size(sheet->rules, rules);
        double unit = tenth * pow(0.93, step);
        Box rest = area;
        rest.y = add_heading(sheet, options, person, area, unit);
        y = add_traits(sheet, options, traits, rest, unit);
    }
    for (int line = 1; y + line * tenth < area.y + area.h + 0.2 * tenth; line++)
        sheet_add_rule(sheet, (Box){area.x, y + line * tenth, area.w, 0.012 * tenth});
    g_array_append_val(sheet->frames, card);
}

Sheet *cards_new(const Graph *cast, const SheetOptions *options) {
    const GArray *people = cast_people(cast);
    Sheet *sheet = sheet_blank(options, phrase(options->phrases, "person.cast"));
    Vec size = card_size(&AT(people, Person, 0));
    int count = length_of(people);
    int columns = MIN(count, MAX(3, (int)sqrt(count * size.y / size.x)));
    int rows = (count + columns - 1) / columns;
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        Box card = {GAP_CELLS + i % columns * (size.x + GAP_CELLS),
                    GAP_CELLS + row * (size.y + GAP_CELLS), size.x, size.y};
        sheet_add_card(sheet, options, &AT(people, Person, i), card);
    }
    sheet->width = GAP_CELLS + columns * (size.x + GAP_CELLS);
    sheet->height = GAP_CELLS + rows * (size.y + GAP_CELLS);
    return sheet;
}
