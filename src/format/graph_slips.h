// Any word in a link makes a room, so a slip of the hand makes one too. These warnings find the
// names that nobody would choose.
#ifndef ROLLMAP_FORMAT_GRAPH_SLIPS_H
#define ROLLMAP_FORMAT_GRAPH_SLIPS_H

#include "model/graph.h"
#include "parse/node.h"

// How a room came into the graph.
typedef enum {
    NAMED_AS_KEY,  // under `rooms`, before a colon
    NAMED_IN_LIST, // under `rooms`, in a plain list
    NAMED_IN_LINK, // only in links
} NamedHow;

typedef struct {
    const Node *node; // where it was first named
    NamedHow how;
    int mentions; // in links
} RoomNaming;

typedef struct {
    const Graph *graph;
    const GArray *namings;   // of RoomNaming, one for each space
    GHashTable *spaces;      // holds each id as `fold_id` gives it
    const char *const *keys; // those that a room may have
} TypedRooms;

// The form in which two ways of typing one id are equal. The caller frees it.
char *fold_id(const char *id);

// Gives a room at most one warning, which says how to mend the slip.
void warn_of_slips(const TypedRooms *rooms, Warnings *warnings);
// For one item under `links`. YAML joins a line to the one above if it is indented further.
void warn_of_joined_links(const Node *item, Warnings *warnings);

#endif
