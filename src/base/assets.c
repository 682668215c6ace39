#include "base/assets.h"

#include "base/words.h"

#include <string.h>

const Asset *asset_find(const char *folder, const char *name) {
    for (const Asset *asset = ASSETS; asset->name; asset++)
        if (strcmp(asset->folder, folder) == 0 && same_word(asset->name, name))
            return asset;
    return NULL;
}

const char **asset_names(const char *folder) {
    int count = 0;
    while (ASSETS[count].name)
        count++;
    const char **names = g_new0(const char *, count + 1);
    int found = 0;
    for (int i = 0; i < count; i++)
        if (strcmp(ASSETS[i].folder, folder) == 0)
            names[found++] = ASSETS[i].name;
    return names;
}
