// Each file is written as a draft beside its target, and renamed when it is whole. An older file
// that holds work is moved to a backup first.
#ifndef ROLLMAP_CLI_FILES_H
#define ROLLMAP_CLI_FILES_H

#include "cli/names.h"

// A batch makes the folders that it names. If that fails, opening the file says why.
void make_folder_for(const char *path);

typedef struct Draft Draft;

// "-" is standard output. That, and anything else that is no plain file, is written as it is.
ExitStatus draft_open(const char *path, Draft **draft);
ExitStatus draft_append(Draft *draft, const char *text);
// For a draft that was filled by draft_append.
ExitStatus draft_publish(const rollmap *rm, Draft *draft);
// Removes it, unless it was published.
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

// All the files of one map.
typedef struct Drafts Drafts;

// Here and below, `input` is the file that the map, or the first of many, was read from; or NULL.
ExitStatus drafts_write(rollmap *rm, const rollmap_map *map, const char *input,
                        const GArray *targets, Drafts **drafts);
ExitStatus drafts_publish(Drafts *drafts);
void drafts_free(Drafts *drafts);

// These write, publish and say so.
ExitStatus write_targets(rollmap *rm, const rollmap_map *map, const char *input,
                         const GArray *targets);
ExitStatus write_many(rollmap *rm, rollmap_supply *supply, void *closure, const char *input,
                      const Target *target);

// This says nothing unless it fails. It makes no backup, as the older file is the same game.
ExitStatus write_game(rollmap *rm, const rollmap_game *game, const char *path);

#endif
