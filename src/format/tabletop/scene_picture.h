// A scene's picture, and what virtual tabletops take. docs/tabletops.md lists the limits.
#ifndef ROLLMAP_FORMAT_TABLETOP_SCENE_PICTURE_H
#define ROLLMAP_FORMAT_TABLETOP_SCENE_PICTURE_H

#include "format/formats.h"

// Foundry's importer of Universal VTT takes this for granted.
enum { USUAL_SQUARE_PIXELS = 100 };

// The pixels of a square where none are asked for: the usual, unless that is too large to take.
int scene_square_pixels(const Sheet *scene);
// The format of the picture that goes beside a scene.
const Format *scene_picture_format(const Style *style, bool is_transparent);
void warn_of_scene_size(const Output *output);

#endif
