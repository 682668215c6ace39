// The names of the files for one map.
#ifndef ROLLMAP_CLI_NAMES_H
#define ROLLMAP_CLI_NAMES_H

#include "cli/targets.h"

// Fills in the placeholders, with a file for each level where {level} asks for that. Refuses a name
// that is used twice, or would lose a file. `input` is the file that the map was read from, or
// NULL.
ExitStatus name_targets(rollmap *rm, const rollmap_map *map, const char *input,
                        const GArray *planned, GArray **named);
// With this false, name_targets takes NULL for the map.
bool names_need_map(const rollmap *rm, const GArray *planned);
// For a file of many maps, or one page of them. `named` gets one Target.
ExitStatus name_album(rollmap *rm, const Target *planned, const GPtrArray *inputs, int page,
                      guint64 most_pages, GArray **named);
// Where a post of several maps finds the picture of one; or NULL if it has none beside it.
char *url_of_picture_in(const rollmap *rm, const Target *post, const rollmap_map *map,
                        const char *input);
// Refuses a batch whose inputs would give one name twice, or whose manifest would lose a file.
ExitStatus check_batch_names(rollmap *rm, const GPtrArray *inputs, const GArray *each,
                             const GArray *albums);
// The caller frees it.
char *as_file_name(const char *text);
// Where a path really leads, through any symbolic links. The file need not exist.
char *real_path(const char *path);

bool is_same_file(const char *a, const char *b);

#endif
