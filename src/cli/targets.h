// The files to write. All their names are worked out and checked before any is touched.
#ifndef ROLLMAP_CLI_TARGETS_H
#define ROLLMAP_CLI_TARGETS_H

#include "cli/arguments.h"

typedef struct {
    int columns, rows, square_pixels;
} SceneSize;

// One file, with the options in which it differs from the others. Each of those may be NULL.
typedef struct {
    char *path; // "-" for standard output
    char *format;
    int traits;
    char *view, *level, *image_url;
    char *building;      // of a town, or NULL
    char *pictures_path; // of a post of several maps: the planned path of their pictures
    bool is_picture_of_post;
    bool no_key;
    bool has_default_name; // as no -o was given
    SceneSize scene_size;  // zeros but for a scene and the files that go with it
} Target;

// Gives each -o its format, or makes the default one; and adds one for each further view, and for
// each picture that goes beside a post. Returns an array of Target, whose paths still hold their
// {placeholders}.
ExitStatus plan_targets(rollmap *rm, const Arguments *arguments, GArray **targets);
// An array of Target that frees them with itself.
GArray *targets_new(void);
Target target_copy(const Target *target);
void target_apply(rollmap *rm, const Target *target);
// Puts `suffix` before the extension, and changes that too unless `extension` is NULL.
char *path_with(const char *path, const char *suffix, const char *extension);
const char *extension_of_format(const char *format);

// Of the picture that goes beside a post.
char *picture_path_of(const char *post);

#endif
