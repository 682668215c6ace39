// Adds sentences to one entry of a key.
#ifndef ROLLMAP_DESCRIBE_KEY_WRITER_H
#define ROLLMAP_DESCRIBE_KEY_WRITER_H

#include "describe/course_words.h"
#include "describe/key_entry.h"
#include "model/exits.h"

typedef struct {
    const Map *map;
    const Graph *graph;
    const Phrases *phrases;
    const Buckets *links; // of each space
    const bool *is_known; // for each link
    const CourseWords *courses;
    int entrance_count;
    int space;
    const GArray *exits; // of Exit
    KeyEntry *entry;
    Symbol sought; // the kind of exit that is_sought passes
} KeyWriter;

typedef enum { PLAIN, SECRET } Secrecy;

// Says nothing twice.
void say(const KeyWriter *writer, Secrecy secrecy, const char *text);
// For a sentence that leans on the one before it, and so may rightly come twice.
void say_again(const KeyWriter *writer, Secrecy secrecy, const char *text);
void say_filled(const KeyWriter *writer, Secrecy secrecy, const char *form, const Blank *blanks);

static inline const Link *link_of(const KeyWriter *writer, const Exit *way_out) {
    return way_out->link == NONE ? NULL : link_at(writer->graph, way_out->link);
}

#endif
