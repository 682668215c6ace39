#include "sheet/contact.h"

#include "describe/headings.h"

static const Vec USUAL_PLACE = {10, 9};

Sheet *contact_new(const SheetOptions *options, Size places, Paper paper) {
    Sheet *contact = sheet_blank(options, phrase(options->phrases, "print.samples"));
    Vec size = paper_turned(paper, !paper.is_fixed && places.w >= places.h);
    contact->width = size.x > 0 ? size.x : places.w * USUAL_PLACE.x + 2 * PAGE_MARGIN;
    contact->height = size.y > 0 ? size.y : places.h * USUAL_PLACE.y + 2 * PAGE_MARGIN;
    return contact;
}

void contact_sign(Sheet *contact, const char *command, const SheetOptions *options) {
    static const double FONT = 0.4;
    Box area = page_area(contact);
    Text text = text_new_within(&options->setter, command, FACE_REGULAR, FONT, area.w / 2 - 1);
    text_shorten(&options->setter, &text, 0.7 * PAGE_MARGIN);
    text.colour = COLOUR_MUTED;
    sheet_add_text(contact, text, area.x, area.y + area.h + 0.1);
}

void contact_add(Sheet *contact, Size places, int index, const Map *map, const char *name,
                 const SheetOptions *options) {
    Box area = page_area(contact);
    Point at = {index % places.w, index / places.w};
    Box place = {area.x + at.x * area.w / places.w, area.y + at.y * area.h / places.h,
                 area.w / places.w, area.h / places.h};
    double size = fmin(place.w, place.h) / 20;
    place = box_grow(place, -(graph_deepest_level(map->graph) > 1 ? 1.4 : 0.6) * size);
    g_autofree char *title = describe_title(map->graph, options->phrases);
    g_autofree char *seed = name ? g_strconcat(name, "\u2002", NULL) : g_strdup("");
    const TextRun runs[] = {{seed, FACE_BOLD}, {title, FACE_REGULAR}};
    Text caption = text_new_runs(&options->setter, runs, COUNT_OF(runs), size, place.w);
    text_shorten(&options->setter, &caption, 2.7 * size);
    place.h -= 2.6 * size;
    sheet_add_text(contact, caption, place.x + (place.w - caption.box.w) / 2,
                   place.y + place.h + 0.2 * size);
    g_autoptr(Sheet) levels = sheet_of_levels(map, options, place.w / place.h);
    sheet_fit(contact, levels, place, 1);
}
