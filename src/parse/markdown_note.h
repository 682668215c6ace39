// Finds the Mermaid flowchart in a Markdown note, or in a file that holds nothing else.
#ifndef ROLLMAP_PARSE_MARKDOWN_NOTE_H
#define ROLLMAP_PARSE_MARKDOWN_NOTE_H

#include "parse/source.h"

// Whether a line of the text opens a flowchart.
bool has_flowchart(const char *text);

typedef struct {
    // The text up to the end of the chart, in which all but the chart's statements is blank. So
    // each keeps its line and column.
    char *statements;
    char *title;     // the note's heading, in Markdown; or NULL
    Position start;  // of the chart
    Position second; // of the next chart, or zero
} MarkdownNote;

bool markdown_note_read(const Source *source, MarkdownNote *note, GError **error);
void markdown_note_clear(MarkdownNote *note);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MarkdownNote, markdown_note_clear)

#endif
