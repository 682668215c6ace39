#include "course/follow_way.h"

#include "course/branch_line.h"
#include "course/bridges.h"
#include "course/channel.h"
#include "course/long_way.h"
#include "course/side_drain.h"

// Rails run in from the open air, where the way in has no steps. Returns that opening, or NULL.
static const Opening *find_adit(const Bed *bed, int space) {
    const Graph *graph = bed->map->graph;
    FOR_EACH (const Opening, opening, bed->map->openings) {
        const Link *link = opening->link == NONE ? NULL : link_at(graph, opening->link);
        if (link && link_is_entrance(link) && link_first_space(link) == space &&
            opening->level == bed->level && !link->way.secret && !link->way.one_way &&
            !symbol_is(link->way.kind, ROLE_FLIGHT) &&
            (grid_get(bed->owners, opening->cell) == NONE ||
             grid_get(bed->owners, point_step(opening->cell, opening->side)) == NONE))
            return opening;
    }
    return NULL;
}

static Point middle_of_doorway(const Bed *bed, const Opening *opening) {
    Rect cells = opening_cells(opening);
    Point cell = {cells.x + cells.w / 2, cells.y + cells.h / 2};
    return grid_get(bed->owners, cell) == NONE ? point_step(cell, opening->side) : cell;
}

// If a flight blocks the way, the line ends in the last room before it. It may then be too short.
static GArray *find_line_from(const Bed *bed, Track *track, const LongWay *way, Point start) {
    const Graph *graph = bed->map->graph;
    track_search(track, start);
    int previous_link = NONE;
    for (int space = way->last; space != way->first;) {
        Point end = track_heart(track, space);
        if (track_reaches(track, end))
            return track_line_to(track, end);
        int back = NONE;
        FOR_EACH (const Exit, way_out, bed->exits->by_space[space])
            if (way_out->link != NONE && way_out->link != previous_link &&
                way->links[way_out->link])
                back = way_out->link;
        space = link_other_end(link_at(graph, back), space);
        previous_link = back;
    }
    return ARRAY_OF(Point);
}

void lay_along_main_way(const Bed *bed, CourseKind kind, Random *random) {
    LongWay way = find_long_way(bed->map->graph, bed->level, kind);
    g_autofree bool *links = way.links;
    if (way.first == NONE)
        return;
    const Opening *adit = kind == COURSE_RAILS ? find_adit(bed, way.first) : NULL;
    if (adit)
        links[adit->link] = true;
    g_autofree bool *spaces = flag_spaces_on(bed->map->graph, links);
    g_autoptr(Track) track =
        track_new(bed, (TrackRules){.kind = kind, .links = links, .spaces = spaces});
    g_autoptr(GArray) line = find_line_from(
        bed, track, &way, adit ? middle_of_doorway(bed, adit) : track_heart(track, way.first));
    if (length_of(line) < 2)
        return;
    for (int end = adit != NULL; end < 2; end++)
        trim_hook(line, end);
    for (int end = 0; kind == COURSE_CHANNEL && end < 2; end++)
        add_outfall(bed, line, end);
    Course course = course_new(kind, bed->level);
    course_follow_line(&course, line, 1);
    if (kind == COURSE_CHANNEL) {
        add_culverts(bed, track, &course);
        add_basins(bed, track, &course, random);
        bridge_course(bed, &course);
    }
    map_add_course(bed->map, course);
    if (kind == COURSE_RAILS)
        lay_branch_line(bed, line);
    else
        lay_side_drains(bed);
}
