// The short terms in which people describe ways, sizes and furniture in their files.
#ifndef ROLLMAP_PARSE_TERMS_H
#define ROLLMAP_PARSE_TERMS_H

#include "dice/random.h"
#include "model/graph.h"
#include "parse/node.h"

enum { LARGEST_ROOM_SIDE = 200, MOST_OF_A_FURNISHING = 50 };

typedef struct {
    Size least, most;
} SizeRange;

// Reads words such as "locked trapped door", whose kind has one of `roles`.
bool way_parse(const char *text, Role roles, Way *way);
// Whether text that way_parse refuses is a way with one word misspelt, rather than a sentence.
bool way_is_misspelt(const char *text, Role roles);
// The words that way_parse reads back.
char *way_words(Way way);

// These follow the habit of parse/node.h: a NULL node leaves the value alone.
bool node_read_way(const Node *node, Role roles, Way *way, GError **error);
// A way that can be walked. A drop is one-way by nature.
bool node_read_link_way(const Node *node, Way *way, GError **error);
// "small", "5", "9x5" or "7-9x5".
bool node_read_size(const Node *node, SizeRange *size, GError **error);
bool node_read_shape(const Node *node, Shape *shape, GError **error);

bool node_read_enclosure(const Node *node, Enclosure *enclosure, GError **error);
// "yes", "no", "slits" or a number.
bool node_read_windows(const Node *node, WindowWish *windows, GError **error);
// "2" or "2-5".
bool node_read_span(const Node *node, int min, int max, Span *span, GError **error);

// Warns of each key under `node` that takes a text and was given an answer, as in "secret: yes".
void warn_of_yes_or_no(const Node *node, Warnings *warnings);

Size size_roll(SizeRange range, Random *random);

#endif
