// The sentences of a key's entry on what its room holds.
#ifndef ROLLMAP_DESCRIBE_KEY_CONTENTS_H
#define ROLLMAP_DESCRIBE_KEY_CONTENTS_H

#include "describe/key_writer.h"

// Its foe, its notes, its people and its courses.
void say_contents(const KeyWriter *writer);
// Its treasure, clues and keys.
void say_finds(const KeyWriter *writer);
// What a way's trap is like, to follow the sentence that names it.
void say_trap_of(const KeyWriter *writer, const Link *link);
// Whether a note of the room says where the link's key lies.
bool has_note_on_key(const KeyWriter *writer, const Link *link);

#endif
