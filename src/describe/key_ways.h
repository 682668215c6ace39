// The sentences of a key's entry that tell of ways in and out, their locks and their keys.
#ifndef ROLLMAP_DESCRIBE_KEY_WAYS_H
#define ROLLMAP_DESCRIBE_KEY_WAYS_H

#include "describe/key_writer.h"

void say_entrances(const KeyWriter *writer);
void say_exits(const KeyWriter *writer);
// `own` holds the indices of those `doors`, of FarDoor, that are told in this entry.
void say_far_doors(const KeyWriter *writer, const GArray *doors, const GArray *own);
// `locks` holds the links whose keys lie here.
void say_keys(const KeyWriter *writer, const GArray *locks);

#endif
