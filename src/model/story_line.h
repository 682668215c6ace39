// What an adventure says of a place as a whole, line by line.
#ifndef ROLLMAP_MODEL_STORY_LINE_H
#define ROLLMAP_MODEL_STORY_LINE_H

#include "model/note.h"

// In the order in which they are printed.
typedef enum {
    STORY_PREMISE,
    STORY_BEFORE,   // a theme's own text before the key, under its `name`
    STORY_HOOK,     // the players may hear it
    STORY_FOE,      // its text is the foe's name, and it is about the foe's room
    STORY_WEAKNESS, // what beats the foe; it is about where that is hidden, and `name` is the
                    // room's id
    STORY_FACTION,  // what the faction `name` wants
    STORY_WANDERER,
    STORY_RUMOUR,
    STORY_ROW,   // of a theme's own table, which is called `name`
    STORY_AFTER, // as STORY_BEFORE
    STORY_STATS, // the stat line of the creature `name`
    STORY_KIND_COUNT
} StoryKind;

typedef struct {
    StoryKind kind;
    const char *name; // or NULL
    Note note;
    bool is_false; // of a rumour
} StoryLine;

#endif
