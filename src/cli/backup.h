// Deciding whether the older file of an output's name holds work, and moving it out of the way.
#ifndef ROLLMAP_CLI_BACKUP_H
#define ROLLMAP_CLI_BACKUP_H

#include "cli/provenance.h"
#include "cli/targets.h"

// What a set of outputs is made from. The caller sets the first two, and the rest start as NULL.
typedef struct {
    const rollmap_map *map; // NULL for a file of many maps, a manifest or a game
    const char *input;      // the file that the map, or the first of many, was read from; or NULL
    // Worked out when first needed: the map's, and that of the input's map before any edits.
    char *map_id, *input_map_id;
} Ingredients;

void ingredients_clear(Ingredients *ingredients);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ingredients, ingredients_clear)

// All but the digest of its bytes.
Provenance provenance_of_output(const rollmap *rm, Ingredients *ingredients, const Target *target);
// Whether replacing the file at the target's path would lose what no command makes again.
bool needs_backup(Ingredients *ingredients, const Target *target, const Provenance *output);

// Moves map.png to map.backup-1.png, or to the first higher number that is free. Returns that path,
// which the caller frees; or NULL, with the reason in errno.
char *move_to_backup(const char *path);

#endif
