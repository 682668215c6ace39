// Users' text stays text: these append it so that no reader takes any of it for markup.
#ifndef ROLLMAP_FORMAT_ESCAPE_H
#define ROLLMAP_FORMAT_ESCAPE_H

#include <glib.h>

// For XML and HTML, also within an attribute. Control characters become spaces.
void append_xml_text(GString *out, const char *text);
// For Markdown, also where a site's templates will pass over it. A web address becomes a link.
void append_markdown_text(GString *out, const char *text);
// Without links, for the square brackets of a picture or a link.
void append_markdown_label(GString *out, const char *text);
// As an item of a list, with its dash.
void append_markdown_item(GString *out, const char *text);
// On one line.
void append_plain_text(GString *out, const char *text);

// <TAG>TEXT</TAG>
void append_element(GString *out, const char *tag, const char *text);

#endif
