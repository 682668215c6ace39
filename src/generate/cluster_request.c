#include "generate/cluster_request.h"

bool check_cluster_request(const Request *request, GError **error) {
    const ClusterTheme *theme = &request->theme->cluster;
    for (int letter = 0; request->letters && letter < LETTER_COUNT; letter++)
        if (!theme->letter_rooms[letter].name)
            return fail(error, ERROR_USAGE,
                        "--letters needs a room for each letter, and the theme has none for %c",
                        'A' + letter);
    if (request->storeys > 1 && (theme->is_country || request->theme->hull.is_set))
        return fail(error, ERROR_USAGE, "--storeys does not apply to %s",
                    theme->is_country ? "open country" : "decks; use --levels");
    if (cluster_ground_level(request) + request->levels - 1 > LIMIT_LEVELS)
        return fail(error, ERROR_USAGE,
                    "--storeys and --levels together pass the limit of %d levels", LIMIT_LEVELS);
    return !theme->is_country || request->levels == 1 ||
           fail(error, ERROR_USAGE, "--levels does not apply to open country");
}

bool share_cluster_rooms(const Request *request, int typed, int counts[LIMIT_LEVELS + 1],
                         GError **error) {
    int ground = cluster_ground_level(request);
    int levels = ground + request->levels - 1;
    int total = typed && !request->rooms_given ? typed * levels : request->rooms;
    int least = MAX(typed, 1) + levels - 1;
    if (total < least && !request->rooms_given)
        return fail(error, ERROR_USAGE,
                    "%d levels need more than the default of %d rooms; add --rooms", levels, total);
    if (total < least || total > LIMIT_SPACES)
        return fail(error, ERROR_USAGE, "with %s, --rooms must be from %d to %d, not %d",
                    typed ? "these dice and levels" : "this many levels", least, LIMIT_SPACES,
                    total);
    // No storey may have more dice than the one that it stands on.
    if (ground > 1)
        counts[ground] = MAX(typed, rooms_on_level(total, levels, levels));
    else
        counts[ground] = typed && levels > 1 ? typed : rooms_on_level(total, levels, 1);
    for (int level = 1; level <= levels; level++)
        if (level != ground)
            counts[level] =
                rooms_on_level(total - counts[ground], levels - 1, level - (level > ground));
    return true;
}
