// Bodies with rounded sides, such as barrels, domes and pots, each shaded with a crescent.
#ifndef ROLLMAP_DRAW_ISOMETRIC_ROUND_FORMS_H
#define ROLLMAP_DRAW_ISOMETRIC_ROUND_FORMS_H

#include "draw/isometric/forms.h"

// Returns how many corners suit its size.
int oval_corners(Vec centre, Vec size, Vec corners[MOST_FORM_CORNERS]);

// A convex outline that grows and shrinks about `centre` as it rises. Each point of the profile is
// a scale and a height.
void draw_swelling(const Easel *easel, const Vec *corners, int count, Vec centre,
                   const Vec *profile, int profile_count, Surface surface);
// Each point of the profile is a radius and a height.
void draw_turned(const Easel *easel, Vec centre, const Vec *profile, int count, Surface surface);

#endif
