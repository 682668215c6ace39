// A place in a text file.
#ifndef ROLLMAP_BASE_POSITION_H
#define ROLLMAP_BASE_POSITION_H

typedef struct {
    int line, column; // from 1
} Position;

#endif
