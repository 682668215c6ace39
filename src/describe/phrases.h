// The sheet's own words, from a phrase file. A key is a path with dots, as in "key.drop.one".
#ifndef ROLLMAP_DESCRIBE_PHRASES_H
#define ROLLMAP_DESCRIBE_PHRASES_H

#include "base/words.h"
#include "model/graph.h"
#include "parse/inheritance.h"

typedef struct Phrases Phrases;

extern const FileKind PHRASE_FILES;

// Takes a built-in language or a path. What a file lacks stays English, with a warning.
Phrases *phrases_load(const char *language, const FileProvider *provider, Warnings *warnings,
                      GError **error);
// The same, with what the file says under `outdoors` or `hull` in place of the rest, if the graph
// is of such a place. It lasts as long.
const Phrases *phrases_for_graph(const Phrases *phrases, const Graph *graph);
void phrases_free(Phrases *phrases);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Phrases, phrases_free)

// What goes into a phrase's {name}. A list of these ends in one without a name.
typedef struct {
    const char *name, *text;
} Blank;
#define BLANKS(...) ((const Blank[]){__VA_ARGS__, {NULL, NULL}})

// The key is given as for printf. An unknown key gives NULL.
const char *phrase(const Phrases *phrases, const char *key_format, ...) G_GNUC_PRINTF(2, 3);
// The phrase under KEY.one or KEY.many; or under KEY.none, where the file has one.
const char *phrase_for_count(const Phrases *phrases, const char *key, int count);
char *phrase_fill(const char *text, const Blank *blanks);
// phrase_for_count, with {count} spelt out if it is small and {place} filled in.
char *phrase_counting(const Phrases *phrases, const char *key, int count, const char *place);
// "a, b and c", from an array of strings.
char *phrase_list(const Phrases *phrases, const GPtrArray *items);

#endif
