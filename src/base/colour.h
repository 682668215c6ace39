// A colour in sRGB.
#ifndef ROLLMAP_BASE_COLOUR_H
#define ROLLMAP_BASE_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t red, green, blue;
} Colour;

typedef struct {
    char text[8];
} ColourCode;

// Reads "#1a2b3c" or "#abc". The # may be left out.
bool colour_parse(const char *text, Colour *colour);
ColourCode colour_code(Colour colour);
bool colour_equal(Colour a, Colour b);
bool colour_is_grey(Colour colour);
// `share` runs from 0 for the first colour to 1 for the second.
Colour colour_mix(Colour first, Colour second, double share);
// How bright it looks, from 0 to 1.
double colour_lightness(Colour colour);

#endif
