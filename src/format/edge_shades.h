// Makes a line drawing pack well, by giving the pixels along its edges fewer shades.
#ifndef ROLLMAP_FORMAT_EDGE_SHADES_H
#define ROLLMAP_FORMAT_EDGE_SHADES_H

#include <stddef.h>
#include <stdint.h>

// A pixel in a run of three or more of its colour stays as it is, so fills are exact. Any other
// goes to the nearest of 16 shades, which moves a channel by at most 10 in 255.
void round_edge_shades(const uint8_t *row, size_t pixels, int channels, uint8_t *out);

#endif
