// Measures PNG files. A name is in the scratch folder, unless it starts with a slash.
#ifndef ROLLMAP_TESTS_SUPPORT_PICTURES_H
#define ROLLMAP_TESTS_SUPPORT_PICTURES_H

#include "base/geometry.h"

#include <stdint.h>

// Renderers smooth edges each in their own way.
enum { OTHER_RENDERER_TOLERANCE = 48 };

Size picture_size(const char *name);
// As 0xAARRGGBB.
uint32_t pixel_at(const char *name, Point pixel);
// From 0 for a white page to 1 for a black one.
double ink_share(const char *name);
// The largest difference, out of 255, between blocks of 8 by 8 pixels. It forgives antialiasing,
// but not a missing letter or line. Pictures of two sizes differ by 255.
int worst_difference(const char *name, const char *other_name);
// The largest difference, out of 255, once both are blurred over about 8 pixels. A blur has no edge
// for a letter to fall across, so this also forgives letters that are half a pixel out of place.
int blurred_difference(const char *name, const char *other_name);
// The first picture, paled, with what differs in red.
void write_difference(const char *name, const char *other_name, const char *result_name);
// How far a part of one picture differs from a part of another, likewise.
int part_difference(const char *name, Rect part, const char *other_name, Point other_corner);
// What headless Chromium shows of a file.
void screenshot(const char *name, Size size, const char *result_name);

#endif
