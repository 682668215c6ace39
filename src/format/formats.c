#include "format/formats.h"

#include "base/limits.h"
#include "base/words.h"

enum { IMAGE = ROLLMAP_FORMAT_IS_PICTURE | ROLLMAP_FORMAT_HAS_PIXELS | ROLLMAP_FORMAT_CARRIES_MAP };

enum { SCENE = ROLLMAP_FORMAT_IS_PICTURE | ROLLMAP_FORMAT_IS_SCENE };

const Format FORMATS[] = {
    {.name = "png",
     .about = "A picture in pixels",
     .traits = IMAGE,
     .write = write_png,
     .write_cast = write_png,
     .most_pixels = LIMIT_PNG_PIXELS},
    {.name = "jpg",
     .about = "A picture in pixels that is small when painted; also .jpeg",
     .traits = ROLLMAP_FORMAT_IS_PICTURE | ROLLMAP_FORMAT_HAS_PIXELS,
     .write = write_jpeg,
     .write_cast = write_jpeg,
     .most_pixels = LIMIT_PNG_PIXELS},
    {.name = "webp",
     .about = "A picture in pixels that is smaller still, but slower to write",
     .traits = ROLLMAP_FORMAT_IS_PICTURE | ROLLMAP_FORMAT_HAS_PIXELS,
     .write = write_webp,
     .write_cast = write_webp,
     .most_pixels = LIMIT_WEBP_PIXELS},
    {.name = "svg",
     .about = "A picture that scales",
     .traits = IMAGE,
     .write = write_svg,
     .write_cast = write_svg},
    {.name = "pdf",
     .about = "Pages to print",
     .traits = ROLLMAP_FORMAT_IS_PICTURE | ROLLMAP_FORMAT_HAS_PAGES,
     .write = write_pdf,
     .write_cast = write_pdf},
    {.name = "json",
     .about = "The map itself, to keep and draw again",
     .traits = ROLLMAP_FORMAT_CARRIES_MAP,
     .write = write_map_json,
     .write_cast = write_cast_json},
    {.name = "yaml",
     .about = "The map's rooms and links, to edit and lay out again",
     .write = write_graph_yaml},
    {.name = "md",
     .about = "The key in Markdown, with the picture beside it",
     .traits = ROLLMAP_FORMAT_IS_PROSE | ROLLMAP_FORMAT_LINKS_PICTURE,
     .write = write_markdown,
     .write_cast = write_cast_markdown},
    {.name = "html",
     .about = "One web page that needs no other file",
     .traits = ROLLMAP_FORMAT_IS_PICTURE | ROLLMAP_FORMAT_IS_PROSE | ROLLMAP_FORMAT_CARRIES_MAP,
     .write = write_html},
    {.name = "dot", .about = "The map's rooms and links, for Graphviz", .write = write_dot},
    {.name = "uvtt",
     .about = "A level with its walls, doors and lights, for a virtual tabletop; also .dd2vtt",
     .traits = SCENE,
     .write = write_uvtt,
     .most_pixels = LIMIT_PNG_PIXELS},
    {.name = "foundry",
     .about =
         "A level as a scene for Foundry VTT, with secret and locked doors; its picture goes beside it",
     .traits = SCENE | ROLLMAP_FORMAT_LINKS_SCENE_PICTURE,
     .write = write_foundry_scene},
    {.name = "foundry-journal",
     .about = "The key as a journal entry for Foundry VTT",
     .write = write_foundry_journal},
    {.name = "vtt-png",
     .about = "The picture of a uvtt file or a foundry scene",
     .traits = SCENE,
     .write = write_scene_png,
     .most_pixels = LIMIT_PNG_PIXELS},
    {.name = "vtt-jpg",
     .about = "The same as a JPEG, which suits a painted one",
     .traits = SCENE,
     .write = write_scene_jpeg,
     .most_pixels = LIMIT_PNG_PIXELS},
    {.name = "vtt-webp",
     .about = "The same as a WebP",
     .traits = SCENE,
     .write = write_scene_webp,
     .most_pixels = LIMIT_WEBP_PIXELS},
    {.name = "board",
     .about =
         "A level's picture with its rooms' places and the key, as JSON, for a web page to show",
     .traits = ROLLMAP_FORMAT_IS_PICTURE | ROLLMAP_FORMAT_IS_BOARD,
     .write = write_board},
    {.name = "gridmapper", .about = "Code for Gridmapper", .write = write_gridmapper},
    {.name = "url",
     .about = "A link that opens the map in Gridmapper",
     .write = write_gridmapper_link},
    {.name = "textmapper", .about = "A square map for Text Mapper", .write = write_textmapper},
    {.name = "text", .about = "Characters, one a line", .write_cast = write_cast_text},
    {0},
};

const Format *format_find(const char *name, GError **error) {
    static const char *const OTHER_NAMES[][2] = {{"txt", "text"},
                                                 {"markdown", "md"},
                                                 {"htm", "html"},
                                                 {"yml", "yaml"},
                                                 {"dd2vtt", "uvtt"},
                                                 {"df2vtt", "uvtt"},
                                                 {"gridmapper-link", "url"},
                                                 {"jpeg", "jpg"}};
    const char *names[G_N_ELEMENTS(FORMATS)];
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        names[i] = FORMATS[i].name;
    for (int i = 0; i < COUNT_OF(OTHER_NAMES); i++)
        name = same_word(name, OTHER_NAMES[i][0]) ? OTHER_NAMES[i][1] : name;
    int index = choose_word("format", name, names, error);
    return index == NONE ? NULL : &FORMATS[index];
}
