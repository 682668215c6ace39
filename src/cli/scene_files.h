// The files that go with a virtual tabletop's scene: its picture, and Foundry's journal.
#ifndef ROLLMAP_CLI_SCENE_FILES_H
#define ROLLMAP_CLI_SCENE_FILES_H

#include "cli/targets.h"

// `levels` is an array of Target, one for each level of `planned`. Adds them to `named` with their
// size, each with its picture, and then the journal.
ExitStatus add_scene_files(rollmap *rm, const rollmap_map *map, const Target *planned,
                           const GArray *levels, GArray *named);
// If a target is a Foundry scene, points it at the next one, which is its picture and has its name.
void link_scene_picture(Target *scene, const Target *picture);
// Says how many squares the scenes have, which a tabletop may ask.
void announce_scene_sizes(const rollmap *rm, const GArray *targets);

#endif
