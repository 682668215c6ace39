// Sections stand in rows, and only neighbours are joined. Each gives the rooms of its rim to the
// four sides in order, so no two joins need to cross.
#include "generate/sections.h"

#include "base/union_find.h"

enum {
    FREELY_PLACED_SECTIONS = 4,
    ROOMS_PER_LOOP = 5,
    ROOMS_PER_SPUR = 7,
    EXTRA_JOIN_PERCENT = 35,
    SECRET_SPUR_PERCENT = 35,
    SECTIONS_ALIKE_PERCENT = 25
};

typedef struct {
    const Pattern *pattern;
    const Character *character;
    int first_room;
    int first_link;
    int turn; // the place on its rim that faces north
} Section;

typedef struct {
    int section; // its neighbour lies to the east or south
    Side side;
    int links; // 0, 1 or 2
} Border;

typedef struct {
    Delve *delve;
    int level;
    GArray *sections; // of Section
    GArray *borders;  // of Border
    int columns;
    int loops;
    int first_room;
    int *degrees; // of the level's rooms
} Builder;

static const Section *section_at(const Builder *builder, int index) {
    return &AT(builder->sections, Section, index);
}

static int *degree_of(const Builder *builder, int room) {
    return &builder->degrees[room - builder->first_room];
}

static void join(Builder *builder, int a, int b, Way way) {
    graph_add_link(builder->delve->graph, a, b, way);
    ++*degree_of(builder, a);
    ++*degree_of(builder, b);
}

static int add_room(Builder *builder, const Character *character) {
    int room = delve_add_room(builder->delve, builder->level);
    delve_furnish(builder->delve, room, character);
    return room;
}

// Prefers one that leaves no rooms over, or enough for another. Returns NONE if none fits.
static int roll_pattern(Delve *delve, int rooms) {
    const GArray *patterns = delve->theme->patterns;
    int best = NONE;
    int best_rating = 0;
    for (int i = 0; i < length_of(patterns); i++) {
        int left = rooms - AT(patterns, Pattern, i).room_count;
        int rating = 1 + random_below(&delve->dice, 1000) +
                     (left == 0 || left > SMALLEST_PATTERN ? 1000 : 0);
        if (left >= 0 && rating > best_rating) {
            best_rating = rating;
            best = i;
        }
    }
    return best;
}

static const Character *roll_character(Builder *builder, int *face) {
    Delve *delve = builder->delve;
    const GArray *characters = delve->theme->characters;
    int count = length_of(builder->sections);
    *face = random_below(&delve->dice, length_of(characters));
    if (count > 0 &&
        &AT(characters, Character, *face) == section_at(builder, count - 1)->character &&
        (count == 1 || !random_percent(&delve->dice, SECTIONS_ALIKE_PERCENT)))
        *face = (*face + 1) % length_of(characters);
    return &AT(characters, Character, *face);
}

static void add_section(Builder *builder, const Pattern *pattern, int pattern_face) {
    Delve *delve = builder->delve;
    int face = 0;
    Section section = {.pattern = pattern,
                       .character = roll_character(builder, &face),
                       .first_room = space_count(delve->graph),
                       .first_link = link_count(delve->graph)};
    section.turn = random_below(&delve->dice, length_of(pattern->rim));
    for (int i = 0; i < pattern->room_count; i++)
        add_room(builder, section.character);
    if (pattern_face != NONE)
        delve_log(delve, "loops.pattern", section.first_room, pattern_face, pattern->name);
    delve_log(delve, "loops.section", section.first_room, face, section.character->name);
    FOR_EACH (const PatternLink, link, pattern->links)
        join(builder, section.first_room + link->from, section.first_room + link->to,
             link->is_plain ? delve_pick_door(delve, section.character->doors) : link->way);
    builder->loops += length_of(pattern->links) - pattern->room_count + 1;
    g_array_append_val(builder->sections, section);
}

// `onward` steps clockwise from the room that faces a side.
static int rim_room(const Section *section, Side side, int onward) {
    int count = length_of(section->pattern->rim);
    g_assert(count > 0);
    return section->first_room +
           AT(section->pattern->rim, int,
              (section->turn + (int)side * count / SIDE_COUNT + onward) % count);
}

static int neighbour_of(const Builder *builder, const Border *border) {
    return border->section + (border->side == SIDE_EAST ? 1 : builder->columns);
}

static bool has_room_for_two(const Builder *builder, const Border *border) {
    return section_at(builder, border->section)->pattern->rim->len >= SIDE_COUNT &&
           section_at(builder, neighbour_of(builder, border))->pattern->rim->len >= SIDE_COUNT;
}

// The first join takes one section's facing room and the room after the other's. The second takes
// the two that lie beside those.
static void cross_border(Builder *builder, Border *border) {
    const Section *near = section_at(builder, border->section);
    const Section *far = section_at(builder, neighbour_of(builder, border));
    int onward = has_room_for_two(builder, border) ? !border->links : 0;
    join(builder, rim_room(near, border->side, border->links),
         rim_room(far, side_opposite(border->side), onward),
         delve_pick_door(builder->delve, near->character->doors));
    border->links++;
}

static void list_borders(Builder *builder) {
    int count = length_of(builder->sections);
    while (builder->columns * builder->columns < count)
        builder->columns++;
    for (int i = 0; i < 2 * count; i++) {
        Border border = {.section = i / 2, .side = i % 2 ? SIDE_SOUTH : SIDE_EAST};
        if (neighbour_of(builder, &border) < count &&
            (i % 2 || (border.section + 1) % builder->columns != 0))
            g_array_append_val(builder->borders, border);
    }
}

static void join_sections(Builder *builder, int least_loops) {
    Random *dice = &builder->delve->dice;
    list_borders(builder);
    int count = length_of(builder->borders);
    g_autofree int *order = random_order(dice, count);
    g_autoptr(Groups) joined = groups_new(length_of(builder->sections));
    for (int i = 0; i < count; i++) {
        Border *border = &AT(builder->borders, Border, order[i]);
        if (groups_join(joined, border->section, neighbour_of(builder, border)))
            cross_border(builder, border);
    }
    for (int i = 0; i < 2 * count; i++) {
        Border *border = &AT(builder->borders, Border, order[i % count]);
        bool is_wanted = builder->loops < least_loops ||
                         (i < count && random_percent(dice, count == 1 ? 2 * EXTRA_JOIN_PERCENT
                                                                       : EXTRA_JOIN_PERCENT));
        if (is_wanted && border->links < 1 + has_room_for_two(builder, border)) {
            cross_border(builder, border);
            builder->loops++;
        }
    }
}

// Puts a new room into one of a section's two-way links.
static void lengthen(Builder *builder, const Section *section) {
    Delve *delve = builder->delve;
    int count = length_of(section->pattern->links);
    int first = random_below(&delve->dice, count);
    int place = first;
    for (int i = 0; i < count && !AT(section->pattern->links, PatternLink, place).is_plain; i++)
        place = (first + i) % count;
    int room = add_room(builder, section->character);
    Link *link = link_at(delve->graph, section->first_link + place);
    int far = link->to;
    link->to = room;
    ++*degree_of(builder, room);
    --*degree_of(builder, far);
    join(builder, room, far, delve_pick_door(delve, section->character->doors));
}

static void add_spur(Builder *builder, const Section *section) {
    Delve *delve = builder->delve;
    const GArray *rim = section->pattern->rim;
    int first = random_below(&delve->dice, length_of(rim));
    int stem = section->first_room + AT(rim, int, first);
    for (int i = 1; i < length_of(rim); i++) {
        int other = section->first_room + AT(rim, int, (first + i) % length_of(rim));
        stem = *degree_of(builder, other) < *degree_of(builder, stem) ? other : stem;
    }
    int room = add_room(builder, section->character);
    bool is_secret = random_percent(&delve->dice, SECRET_SPUR_PERCENT);
    join(builder, stem, room,
         is_secret ? (Way){.kind = SYMBOL_DOOR, .secret = true}
                   : delve_pick_door(delve, section->character->doors));
}

static bool are_linked(const Graph *graph, const Section *section, int a, int b) {
    for (int i = section->first_link; i < link_count(graph); i++) {
        const Link *link = link_at(graph, i);
        if ((link->from == a && link->to == b) || (link->from == b && link->to == a))
            return true;
    }
    return false;
}

// The last resort for too few loops: links across the sections, from each room to the one three
// or two further on, or else beside one that is there.
static void add_chords(Builder *builder, int least_loops, int last_room) {
    for (int reach = 3; builder->loops < least_loops; reach = MAX(reach - 1, 1)) {
        FOR_EACH (const Section, section, builder->sections) {
            int end = builder->sections->len == 1
                          ? last_room + 1
                          : section->first_room + section->pattern->room_count;
            for (int a = section->first_room; a + reach < end && builder->loops < least_loops;
                 a += reach) {
                if (reach > 1 && are_linked(builder->delve->graph, section, a, a + reach))
                    continue;
                join(builder, a, a + reach,
                     delve_pick_door(builder->delve, section->character->doors));
                builder->loops++;
            }
        }
    }
}

// Tells the placer where the sections lie: each has three slots a side, with its rim round them.
static void give_slots(const Builder *builder) {
    static const Point RIM[] = {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}};
    for (int i = 0; i < length_of(builder->sections); i++) {
        const Section *section = section_at(builder, i);
        int count = length_of(section->pattern->rim);
        for (int room = 0; room < section->pattern->room_count; room++) {
            Point slot = {1, 1};
            for (int place = 0; place < count; place++)
                if (rim_room(section, SIDE_NORTH, place) == section->first_room + room)
                    slot = RIM[(place * COUNT_OF(RIM) + count / 2) / count % COUNT_OF(RIM)];
            slot =
                (Point){slot.x + 3 * (i % builder->columns), slot.y + 3 * (i / builder->columns)};
            g_array_append_val(space_at(builder->delve->graph, section->first_room + room)->slots,
                               slot);
        }
    }
}

// For a level too small for any of the theme's patterns.
static Pattern smallest_ring(void) {
    Pattern ring = {
        .room_count = SMALLEST_PATTERN, .links = ARRAY_OF(PatternLink), .rim = ARRAY_OF(int)};
    for (int i = 0; i < SMALLEST_PATTERN; i++) {
        PatternLink link = {.from = i, .to = (i + 1) % SMALLEST_PATTERN, .is_plain = true};
        g_array_append_val(ring.links, link);
        append_int(ring.rim, i);
    }
    return ring;
}

Storey add_storey(Delve *delve, int level, int rooms) {
    g_autoptr(GArray) sections = ARRAY_OF(Section);
    g_autoptr(GArray) borders = ARRAY_OF(Border);
    g_autofree int *degrees = ints_new(rooms, 0);
    Builder builder = {.delve = delve,
                       .level = level,
                       .sections = sections,
                       .borders = borders,
                       .columns = 1,
                       .first_room = space_count(delve->graph),
                       .degrees = degrees};
    Pattern ring = smallest_ring();
    g_autoptr(GArray) ring_links = ring.links;
    g_autoptr(GArray) ring_rim = ring.rim;
    int spurs = (rooms + random_below(&delve->dice, ROOMS_PER_SPUR)) / ROOMS_PER_SPUR;
    spurs = MIN(spurs, (rooms - 1) / 4);
    int left = rooms - spurs;
    for (int face; (face = roll_pattern(delve, left)) != NONE || !sections->len;) {
        const Pattern *pattern = face == NONE ? &ring : &AT(delve->theme->patterns, Pattern, face);
        add_section(&builder, pattern, face);
        left -= pattern->room_count;
    }
    int least_loops = (rooms + ROOMS_PER_LOOP - 1) / ROOMS_PER_LOOP;
    join_sections(&builder, least_loops);
    int count = length_of(sections);
    if (count > FREELY_PLACED_SECTIONS)
        give_slots(&builder);
    for (int i = 0; i < left; i++)
        lengthen(&builder, section_at(&builder, i % count));
    add_chords(&builder, least_loops, space_count(delve->graph) - 1);
    for (int i = 0, first = random_below(&delve->dice, count); i < spurs; i++)
        add_spur(&builder, section_at(&builder, (first + i) % count));
    return (Storey){
        .first_room = builder.first_room,
        .room_count = rooms,
        .gates = {[SIDE_NORTH] = rim_room(section_at(&builder, builder.columns - 1), SIDE_NORTH, 0),
                  [SIDE_EAST] = rim_room(section_at(&builder, count - 1), SIDE_EAST, 0),
                  [SIDE_SOUTH] = rim_room(
                      section_at(&builder, (count - 1) / builder.columns * builder.columns),
                      SIDE_SOUTH, 0),
                  [SIDE_WEST] = rim_room(section_at(&builder, 0), SIDE_WEST, 0)}};
}
