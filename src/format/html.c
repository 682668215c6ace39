// One page that needs nothing else, not even a script. Clear boxes lie over each room, and the
// style sheet shows a room's entry while it is pointed at or has the focus.
#include "base/words.h"
#include "describe/headings.h"
#include "describe/town_key.h"
#include "draw/isometric/projection.h"
#include "draw/outline/polygon.h"
#include "format/escape.h"
#include "format/formats.h"
#include "model/town.h"

static const char STYLE[] =
    "*{box-sizing:border-box}\n"
    "body{margin:0 auto;padding:1.2rem;max-width:84rem;background:var(--paper);color:var(--text);font:1.05rem/1.45 var(--font);overflow-wrap:anywhere}\n"
    "header{border-bottom:2px solid;padding-bottom:.6rem}\n"
    "h1{margin:0;font-size:clamp(1.7rem,5vw,3rem);line-height:1.15}\n"
    "header p,footer p{margin:.3rem 0 0;color:var(--muted)}\n"
    "header p{font-style:italic}\n"
    "h2,h3,h4{margin:1.2rem 0 0}\n"
    "article{margin-top:2.5rem}\n"
    "article header h2{font-size:2rem}\n"
    "svg{display:block;width:100%;height:auto}\n"
    ".level{display:flex;flex-wrap:wrap;gap:1rem 2rem;margin:1rem 0;align-items:flex-start;justify-content:center}\n"
    ".figure{flex:3 1 30rem;min-width:0}\n"
    ".map{position:relative;margin:auto;max-width:calc(94vh*var(--shape))}\n"
    ".key{flex:2 1 19rem;margin:0;padding-left:2.3em}\n"
    ".key li{margin-bottom:.55em;break-inside:avoid}\n"
    ".key li::marker{font-weight:bold;color:var(--accent)}\n"
    ".adventure{columns:22rem;gap:2rem;margin:1rem 0}\n"
    ".adventure div{margin-bottom:.7em;break-inside:avoid}\n"
    ".adventure ol{margin:.2em 0;padding-left:1.6em}\n"
    ".room{outline:0}\n"
    ".room span{position:absolute;cursor:help}\n"
    ".room:hover span,.room:focus span{background:#ffb30055}\n"
    ".room p{display:none;position:fixed;z-index:1;left:0;right:0;bottom:.8rem;width:min(38rem,94vw);margin:auto;padding:.7rem 1rem;"
    "border:2px solid;border-radius:.5rem;background:var(--paper);box-shadow:0 .2rem 1rem #0005;pointer-events:none}\n"
    ".room:hover p,.room:focus p{display:block}\n"
    ".room:hover p{z-index:2}\n"
    "footer{border-top:1px solid;padding-top:.6rem;font-size:.85rem}\n"
    "footer svg{max-width:38rem}\n"
    "@media(min-width:62rem){.figure{position:sticky;top:3vh}}\n"
    "@media print{body{padding:0 4mm;font-size:10pt;print-color-adjust:exact}.level{display:block}.figure{position:static;break-inside:avoid}"
    ".map{max-width:calc(12cm*var(--shape))}.room{display:none}.key{columns:2;gap:3em;margin-top:1em}"
    "section+section,article+article{break-before:page}h2,h3,h4{break-after:avoid}footer{break-inside:avoid}footer svg{max-width:11cm}}\n";

static void append_number(GString *out, const char *before, double number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_string_append(out, before);
    g_string_append(out, g_ascii_formatd(digits, sizeof digits, "%.2f", number));
}

static void append_heading(GString *out, const Output *output, int rank, const char *text) {
    append_element(out, (const char[]){'h', (char)('0' + heading_rank(output, rank)), '\0'}, text);
}

static void append_entry(GString *out, const KeyEntry *entry) {
    g_autofree char *name = describe_entry_name(entry);
    append_element(out, "b", name);
    g_string_append(out, entry->is_table ? "<ol>" : "");
    FOR_EACH (const KeySentence, sentence, entry->sentences) {
        g_string_append(out, entry->is_table ? "<li>" : " ");
        if (sentence->secret)
            append_element(out, "i", sentence->text);
        else
            append_xml_text(out, sentence->text);
        g_string_append(out, entry->is_table ? "</li>" : "");
    }
    g_string_append(out, entry->is_table ? "</ol>" : "");
}

// A box over the whole picture, cut to the shape that some cells have in a cut-away.
static void append_diamond(GString *out, const Sheet *level, Rect cells) {
    const PlacedPlan *placed = &AT(level->plans, PlacedPlan, 0);
    Vec corners[4];
    box_corners(box_of_rect(cells), corners);
    for (int i = 0; i < COUNT_OF(corners); i++) {
        Vec at = vec_towards(project_at(corners[i], 0), placed->offset, 1);
        append_number(out, i ? "%," : "<span style=\"inset:0;clip-path:polygon(",
                      100 * at.x / level->width);
        append_number(out, "% ", 100 * at.y / level->height);
    }
    g_string_append(out, "%)\"></span>");
}

static void append_room(GString *out, const Map *map, const Sheet *level, const KeyEntry *entry) {
    Vec offset = AT(level->plans, PlacedPlan, 0).offset;
    g_string_append(out, "<div class=\"room\" tabindex=\"0\">");
    FOR_EACH (const Rect, cells, space_at(map->graph, entry->space)->floor.cells) {
        if (level->is_isometric) {
            append_diamond(out, level, *cells);
            continue;
        }
        append_number(out, "<span style=\"left:", 100 * (cells->x + offset.x) / level->width);
        append_number(out, "%;top:", 100 * (cells->y + offset.y) / level->height);
        append_number(out, "%;width:", 100 * cells->w / level->width);
        append_number(out, "%;height:", 100 * cells->h / level->height);
        g_string_append(out, "%\"></span>");
    }
    g_string_append_printf(out, "<p dir=\"auto\"><b>%d</b> ", entry->number);
    append_entry(out, entry);
    g_string_append(out, "</p></div>\n");
}

static bool append_level(GString *out, const Output *output, const Sheet *level, int rank,
                         GError **error) {
    int number = AT(level->plans, PlacedPlan, 0).plan->level;
    g_autoptr(GArray) entries = key_shown(output->map, output->options, number);
    g_autofree char *name = level_name(output->map->graph, output->options, number);
    g_string_append(out, "<section>");
    if (levels_have_headings(output->map->graph))
        append_heading(out, output, rank, name);
    append_number(out,
                  "<div class=\"level\"><div class=\"figure\"><div class=\"map\" style=\"--shape:",
                  level->width / level->height);
    g_string_append(out, "\">\n");
    if (!append_svg(out, level, UNITS_PER_CELL, level == output->sheet ? output->map_file : NULL,
                    output->cancel, error))
        return false;
    g_autoptr(Map) turned =
        level->is_isometric ? map_seen_from(output->map, level->viewpoint) : NULL;
    FOR_EACH (const KeyEntry, entry, entries)
        if (entry->number)
            append_room(out, turned ? turned : output->map, level, entry);
    g_string_append(out, entries->len ? "</div></div>\n<ol class=\"key\">\n" : "</div></div>\n");
    FOR_EACH (const KeyEntry, entry, entries) {
        g_string_append_printf(out, "<li value=\"%d\" dir=\"auto\"%s>", entry->number,
                               entry->number ? "" : " style=\"display:block\"");
        append_entry(out, entry);
        g_string_append(out, "</li>\n");
    }
    g_string_append(out, entries->len ? "</ol></div></section>\n" : "</div></section>\n");
    return true;
}

static void append_adventure(GString *out, const Output *output) {
    g_autoptr(GArray) entries = adventure_shown(output->map, output->options);
    if (!entries->len)
        return;
    g_string_append(out, "<section>");
    append_heading(out, output, 2, phrase(output->options->phrases, "print.adventure"));
    g_string_append(out, "<div class=\"adventure\">\n");
    FOR_EACH (const KeyEntry, entry, entries) {
        g_string_append(out, "<div dir=\"auto\">");
        append_entry(out, entry);
        g_string_append(out, "</div>\n");
    }
    g_string_append(out, "</div></section>\n");
}

static bool append_building(GString *out, const Output *town, int building, GError **error) {
    g_autoptr(Map) house = map_of_building(town->map, building);
    SheetOptions options = options_of_building(town->options);
    Output output = *town;
    output.map = house;
    output.options = &options;
    g_autoptr(GArray) levels = levels_shown(house, &options);
    g_autofree char *name = describe_building_name(town->map->graph, building, options.phrases);
    if (levels->len)
        append_heading(out, town, 2, name);
    FOR_EACH (const int, number, levels) {
        g_autoptr(Sheet) level = sheet_of_level(house, &options, *number);
        if (!append_level(out, &output, level, 3, error))
            return false;
    }
    return true;
}

static void append_head(GString *out, const Output *output) {
    const Style *style = output->sheet->style;
    Style on_paper = style_on_paper(style);
    g_string_append(out, "<!DOCTYPE html>\n" ROLLMAP_SIGNATURE "\n<html lang=\"");
    append_xml_text(out, phrase(output->options->phrases, "language"));
    g_string_append(
        out,
        "\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n<link rel=\"icon\" href=\"data:,\">\n");
    append_element(out, "title", post_title(output, output->sheet->title));
    g_string_append_printf(
        out,
        "\n<style>\n:root{--paper:%s;--text:%s;--muted:%s;--accent:%s;--font:%s}\n%s</style>\n</head>\n",
        colour_code(style->colours[COLOUR_PAPER]).text,
        colour_code(style->colours[COLOUR_TEXT]).text,
        colour_code(style->colours[COLOUR_MUTED]).text,
        colour_code(on_paper.colours[COLOUR_ACCENT]).text,
        same_word(style->font, "Inter") ? "Inter,system-ui,sans-serif"
                                        : "Vollkorn,Charter,Cambria,serif",
        STYLE);
}

// The pages are the levels, and then the legend.
bool write_html(const Output *output, GError **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    g_autofree char *subtitle = subtitle_shown(output->map, output->options);
    const PostPart *part = output->part;
    if (!part || part->is_first) {
        append_head(out, output);
        g_string_append(out, "<body>\n");
    }
    if (part && part->is_first)
        append_element(out, "h1", post_title(output, NULL));
    g_string_append(out, part ? "<article>\n<header>" : "<header>");
    append_heading(out, output, 1, output->sheet->title);
    append_element(out, "p", subtitle);
    g_string_append(out, part ? "</header>\n" : "</header>\n<main>\n");
    int last = (int)output->pages->len - 1;
    for (int i = 0; i < last; i++)
        if (!append_level(out, output, output->pages->pdata[i], 2, error))
            return false;
    append_adventure(out, output);
    for (int i = 1; output->options->is_overview && i <= length_of(output->map->graph->buildings);
         i++)
        if (!append_building(out, output, i, error))
            return false;
    g_string_append(out, part ? "<footer>\n" : "</main>\n<footer>\n");
    if (!append_svg(out, output->pages->pdata[last], UNITS_PER_CELL, NULL, output->cancel, error))
        return false;
    if (output->options->command)
        append_element(out, "p", output->options->command);
    g_string_append(out, part ? "</footer>\n</article>\n" : "</footer>\n");
    if (!part || part->is_last)
        g_string_append(out, "</body>\n</html>\n");
    return sink_write(output->sink, out->str, out->len, error);
}
