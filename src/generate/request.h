// What a generator is asked for.
#ifndef ROLLMAP_GENERATE_REQUEST_H
#define ROLLMAP_GENERATE_REQUEST_H

#include "theme/theme.h"

typedef struct {
    const Theme *theme;
    // The theme in the tone that was asked for. It is used only once the walls stand, so a tone
    // moves none. NULL for a graph that a user wrote, whose words are left alone.
    const Theme *voice;
    bool has_adventure;
    bool has_title; // of the user's own
    uint64_t seed;
    int rooms;
    bool rooms_given; // rather than left at the default
    int levels;
    int storeys; // or 0 to leave it to the theme
    int loops;
    int segments, length; // of tunnels; the length is in feet
    bool no_ends;
    int depth;        // of a ruin
    const char *form; // or NULL to roll it
    bool strict;
    bool is_compact;           // small rooms and narrow ways
    bool letters;              // a cluster of letter dice
    int people;                // or NONE for a fitting number
    GHashTable *people_so_far; // in a town, the names and pairings that are taken; or NULL
    bool is_full;              // whole characters

    const char *dice; // faces from the GM's table, or NULL
    Warnings *warnings;
} Request;

// The rooms of one of `levels` levels. Lower levels get the odd ones.
static inline int rooms_on_level(int rooms, int levels, int level) {
    return (rooms + level - 1) / levels;
}

#endif
