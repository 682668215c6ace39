#include "format/formats.h"

#include "base/words.h"

const Format FORMATS[] = {
    {.name = "png",
     .about = "A picture in pixels",
     .is_picture = true,
     .write = write_png,
     .write_cast = write_png},
    {.name = "svg",
     .about = "A picture that scales",
     .is_picture = true,
     .write = write_svg,
     .write_cast = write_svg},
    {.name = "json",
     .about = "The map itself, to keep and draw again",
     .carries_map = true,
     .write = write_map_json,
     .write_cast = write_cast_json},
    {.name = "yaml",
     .about = "The map's rooms and links, to edit and lay out again",
     .write = write_graph_yaml},
    {.name = "dot", .about = "The map's rooms and links, for Graphviz", .write = write_dot},
    {.name = "md", .about = "Characters, in Markdown", .write_cast = write_cast_markdown},
    {.name = "text", .about = "Characters, one a line", .write_cast = write_cast_text},
    {0},
};

const Format *format_find(const char *name, GError **error) {
    const char *names[G_N_ELEMENTS(FORMATS)];
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        names[i] = FORMATS[i].name;
    int index = choose_word("format",
                            same_word(name, "txt")        ? "text"
                            : same_word(name, "markdown") ? "md"
                                                          : name,
                            names, error);
    return index == NONE ? NULL : &FORMATS[index];
}
