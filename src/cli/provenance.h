// Where an output came from. Each file that we write keeps this in an extended attribute, which
// works for every format and leaves its bytes alone. A file without one counts as somebody's work.
#ifndef ROLLMAP_CLI_PROVENANCE_H
#define ROLLMAP_CLI_PROVENANCE_H

#include "rollmap.h"

#include <glib.h>

// The digests only have to notice honest changes, so the quickest kind will do.
#define DIGEST_KIND G_CHECKSUM_MD5

// What it takes to make a file again.
typedef enum {
    REMADE_BY_COMMAND,  // it is a rolled map, or a handout
    REMADE_FROM_SOURCE, // the file that it was made from
    REMADE_BY_NOTHING,  // it holds edits that its source may lack
} Remaking;

typedef struct {
    char *bytes_digest; // of the file as it was written
    char *map_id;       // a rolled map's generator and seed, another's digest, or empty
    char *source;       // the absolute path of the input, or else the command and its seeds
    Remaking remaking;
} Provenance;

void provenance_clear(Provenance *provenance);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Provenance, provenance_clear)

// Where the file system keeps no attributes, this does nothing.
void provenance_attach(const Provenance *provenance, int file);
// Returns false if the file has none.
bool provenance_read(const char *path, Provenance *provenance);

// The caller frees these. The first is NULL for a file that cannot be read.
char *digest_of_file(const char *path);
char *digest_of_map(const rollmap_map *map);

#endif
