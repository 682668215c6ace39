#include "sheet/cards.h"

#include "base/words.h"
#include "describe/person_words.h"

// In tenths of a card's width.
static const double PADDING = 0.8;
static const double NAME_FONT = 0.84;
static const double JOB_FONT = 0.6;
static const double TRAIT_FONT = 0.5;
static const double LABEL_WIDTH = 2.45;

static const double GAP_CELLS = 0.3;
static const double LEAST_TRAIT_FONT = 4.0 / POINTS_PER_UNIT;
static const double SHRINK = 0.93;

// In quarters of an inch: about a playing card, or half of one.
static Vec card_size(const Person *person) {
    return (Vec){9.7, person->skills[0] ? 13.2 : 6.45};
}

// How the text of a card is set.
typedef struct {
    double unit;
    double tallest; // of any one text
} CardType;

static Box add_card_text(Sheet *sheet, const SheetOptions *options, CardType type, Text text,
                         Vec at) {
    text_shorten(&options->setter, &text, type.tallest);
    return sheet_add_text(sheet, text, at.x, at.y);
}

// Returns where the last line ends.
static double add_heading(Sheet *sheet, const SheetOptions *options, const Person *person, Box area,
                          CardType type) {
    double unit = type.unit;
    const char *name = person->details[DETAIL_NAME];
    Text title = text_new_within(&options->setter, name, FACE_BOLD, NAME_FONT * unit, area.w);
    title.colour = COLOUR_ACCENT;
    Box above = add_card_text(sheet, options, type, title, (Vec){area.x, area.y});
    g_autoptr(GString) job = g_string_new(person->details[DETAIL_OCCUPATION]);
    capitalise_at(job, 0);
    const TextRun runs[] = {{job->str, FACE_REGULAR},
                            {phrase(options->phrases, "sheet.separator"), FACE_REGULAR},
                            {person->details[DETAIL_KEYWORD], FACE_ITALIC}};
    Text about = text_new_runs(&options->setter, runs, COUNT_OF(runs), JOB_FONT * unit, area.w);
    above = add_card_text(sheet, options, type, about, (Vec){area.x, above.y + above.h});
    return sheet_add_rule(sheet,
                          (Box){area.x, above.y + above.h + 0.25 * unit, area.w, 0.05 * unit});
}

static double add_traits(Sheet *sheet, const SheetOptions *options, const GArray *traits, Box area,
                         CardType type) {
    double unit = type.unit;
    double y = area.y;
    FOR_EACH (const Trait, trait, traits) {
        Text label = text_new_within(&options->setter, trait->label, FACE_BOLD, TRAIT_FONT * unit,
                                     (LABEL_WIDTH - 0.2) * unit);
        text_shorten(&options->setter, &label, 1.4 * TRAIT_FONT * unit);
        label.colour = COLOUR_MUTED;
        sheet_add_text(sheet, label, area.x,
                       y + 0.3 * unit + 0.95 * (TRAIT_FONT * unit - label.size));
        Text text =
            text_new(&options->setter, trait->text, trait->secret ? FACE_ITALIC : FACE_REGULAR,
                     TRAIT_FONT * unit, area.w - LABEL_WIDTH * unit);
        Box set = add_card_text(sheet, options, type, text,
                                (Vec){area.x + LABEL_WIDTH * unit, y + 0.3 * unit});
        y = set.y + set.h - 0.08 * unit;
    }
    return y;
}

// Text that would not fit is set again smaller, and at the least size the longest is cut short.
// What room is left gets lines to write on.
static void add_card(Sheet *sheet, const SheetOptions *options, const Person *person, Box card) {
    g_autoptr(GArray) traits = describe_traits(person, options->phrases);
    double tenth = card.w / 10;
    Box area = box_grow(card, -PADDING * tenth);
    area.y -= 0.15 * tenth;
    guint texts = sheet->texts->len;
    guint rules = sheet->rules->len;
    double y = INFINITY;
    CardType type = {.unit = tenth, .tallest = INFINITY};
    while (y > area.y + area.h + 0.3 * tenth && type.tallest > LEAST_TRAIT_FONT) {
        g_array_set_size(sheet->texts, texts);
        g_array_set_size(sheet->rules, rules);
        Box rest = area;
        rest.y = add_heading(sheet, options, person, area, type);
        y = add_traits(sheet, options, traits, rest, type);
        if (SHRINK * TRAIT_FONT * type.unit >= LEAST_TRAIT_FONT)
            type.unit *= SHRINK;
        else
            type.tallest = 0.8 * fmin(type.tallest, area.h);
    }
    for (int line = 1; y + line * tenth < area.y + area.h + 0.2 * tenth; line++)
        sheet_add_rule(sheet, (Box){area.x, y + line * tenth, area.w, 0.012 * tenth});
    g_array_append_val(sheet->frames, card);
}

// From `first`, as many as there are places for, in the middle of the sheet.
static void add_cards(Sheet *sheet, const SheetOptions *options, const GArray *people, int first,
                      Size places) {
    Vec size = card_size(&AT(people, Person, 0));
    Vec pitch = {size.x + GAP_CELLS, size.y + GAP_CELLS};
    Vec corner = {(sheet->width - places.w * pitch.x + GAP_CELLS) / 2,
                  (sheet->height - places.h * pitch.y + GAP_CELLS) / 2};
    for (int i = 0; i < places.w * places.h && first + i < length_of(people); i++) {
        Point place = {i % places.w, i / places.w};
        add_card(sheet, options, &AT(people, Person, first + i),
                 (Box){corner.x + place.x * pitch.x, corner.y + place.y * pitch.y, size.x, size.y});
    }
}

Sheet *cast_page_blank(const SheetOptions *options, Vec size) {
    Sheet *page = sheet_blank(options, phrase(options->phrases, "person.cast"));
    page->width = size.x;
    page->height = size.y;
    return page;
}

Sheet *cards_new(const Cast *cast, const SheetOptions *options) {
    const GArray *people = cast->people;
    Vec size = card_size(&AT(people, Person, 0));
    int count = length_of(people);
    int columns = MAX((int)sqrt(count * size.y / size.x), 3);
    Size places = {CLAMP(count, 1, columns), (count + columns - 1) / columns};
    Sheet *sheet = cast_page_blank(options, (Vec){GAP_CELLS + places.w * (size.x + GAP_CELLS),
                                                  GAP_CELLS + places.h * (size.y + GAP_CELLS)});
    add_cards(sheet, options, people, 0, places);
    return sheet;
}

GPtrArray *card_pages_new(const Cast *cast, const SheetOptions *options, Paper paper) {
    const GArray *people = cast->people;
    Vec size = card_size(&AT(people, Person, 0));
    Size places = {
        MAX((int)((paper.size.x - 2 * PAGE_MARGIN + GAP_CELLS) / (size.x + GAP_CELLS)), 1),
        MAX((int)((paper.size.y - 2 * PAGE_MARGIN + GAP_CELLS) / (size.y + GAP_CELLS)), 1)};
    GPtrArray *pages = sheets_new();
    for (int first = 0; first < length_of(people); first += places.w * places.h) {
        Sheet *page = cast_page_blank(options, paper.size);
        add_cards(page, options, people, first, places);
        g_ptr_array_add(pages, page);
    }
    return pages;
}
