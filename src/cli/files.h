// Each file is written as a draft beside its target, and renamed when it is whole.
#ifndef ROLLMAP_CLI_FILES_H
#define ROLLMAP_CLI_FILES_H

#include "cli/names.h"

// Between these two, a signal to stop only makes writing fail, so that drafts can be removed. The
// second raises it again.
void catch_stop_signals(void);
void release_stop_signals(void);
bool is_asked_to_stop(void);

// A batch makes the folders that it names. If that fails, opening the file says why.
void make_folder_for(const char *path);

typedef struct Draft Draft;

// "-" is standard output. That, and anything else that is no plain file, is written as it is.
ExitStatus draft_open(const char *path, Draft **draft);
ExitStatus draft_append(Draft *draft, const char *text);
ExitStatus draft_publish(Draft *draft);
// Removes it, unless it was published.
void draft_free(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_free)

// All the files of one map.
typedef struct Drafts Drafts;

ExitStatus drafts_write(rollmap *rm, const rollmap_map *map, const GArray *targets,
                        Drafts **drafts);
ExitStatus drafts_publish(Drafts *drafts);
void drafts_free(Drafts *drafts);

// These write, publish and say so.
ExitStatus write_targets(rollmap *rm, const rollmap_map *map, const GArray *targets);
ExitStatus write_many(rollmap *rm, rollmap_supply *supply, void *closure, const Target *target);

// This says nothing unless it fails.
ExitStatus write_game(rollmap *rm, const rollmap_game *game, const char *path);

#endif
