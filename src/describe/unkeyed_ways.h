// Tunnels are entered by passages that have no entry, so those get one of their own.
#ifndef ROLLMAP_DESCRIBE_UNKEYED_WAYS_H
#define ROLLMAP_DESCRIBE_UNKEYED_WAYS_H

#include "describe/key_writer.h"

// Adds it after the premise, which is the first of `entries`, if there is anything to tell.
void add_unkeyed_ways(GArray *entries, KeyWriter writer, const Exits *exits);

#endif
