// What the public handles hold.
#ifndef ROLLMAP_API_WORKSPACE_H
#define ROLLMAP_API_WORKSPACE_H

#include "api/options.h"
#include "base/cancel.h"
#include "describe/phrases.h"
#include "draw/text/text.h"
#include "model/cast.h"
#include "model/map.h"

#include <pthread.h>

struct rollmap {
    Settings settings;
    Warnings warnings;
    char *seed; // the one that the last call used, or NULL
    char *error;
    FileProvider provider;
    Cancel cancel;
    double progress;
    int most_rooms; // or 0 where it is not confined
    char *text;     // the last text returned

    // Loaded when first needed. A theme or style lasts until its option is set again.
    Theme *theme;
    Theme *grim_theme;   // the same in that tone
    Theme *theme_of_map; // the one that the last edited map named
    char *theme_of_map_name;
    Style *style;
    Phrases *phrases;
    Fonts *fonts;
    pthread_t *font_loader; // the thread that is loading them and returns them, or NULL
};

// The library hands out a cast in the same handle as a map. One of the two is NULL.
struct rollmap_map {
    Map *map;
    Cast *cast;

    const char *read_from;
    bool is_view;     // it is for players already
    bool is_specimen; // the sheet of all symbols
};

// Takes over `error`, which is NULL after success, and returns its status.
rollmap_status workspace_finish(rollmap *rm, GError *error);
// Takes over `text`, and keeps it until the next.
const char *workspace_keep(rollmap *rm, char *text);

void workspace_forget_files(rollmap *rm);
GString *workspace_read_file(const rollmap *rm, const char *path, GError **error);

// Fails unless this command is the chosen one.
bool workspace_require(const rollmap *rm, CommandId command, GError **error);
// The seed that is set, or one picked for the call in hand.
const char *workspace_choose_seed(rollmap *rm);

// What the options ask of a generator.
Request workspace_request(rollmap *rm, const Theme *theme, uint64_t seed);
const Theme *workspace_theme_in_tone(rollmap *rm, Tone tone, GError **error);
// The theme in the tone that is asked for; see Request.
const Theme *workspace_voice(rollmap *rm, GError **error);
const Theme *workspace_theme(rollmap *rm, GError **error);
// Whether or not it suits a generator.
const Theme *workspace_any_theme(rollmap *rm, GError **error);
const Style *workspace_style(rollmap *rm, GError **error);
bool workspace_setter(rollmap *rm, Typesetter *setter, GError **error);
const Phrases *workspace_phrases(rollmap *rm, GError **error);

#endif
