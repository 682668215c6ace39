// Dungeons of five and of seven rooms.
#ifndef ROLLMAP_GENERATE_SMALL_H
#define ROLLMAP_GENERATE_SMALL_H

#include "generate/request.h"

// One of the nine trees of five rooms.
typedef struct {
    const char *name;
    const char *links; // pairs of rooms, as in "12 23"
} Form;

// Ends in a row of zeros.
extern const Form FORMS[];

Graph *generate_five_room(const Request *request, GError **error);
Graph *generate_seven_room(const Request *request, GError **error);

#endif
