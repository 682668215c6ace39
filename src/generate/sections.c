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
    const SectionKind *section_kind;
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
    Generator *generator;
    int level;
    GArray *sections; // of Section
    GArray *borders;  // of Border
    int columns;
    int loops;
    int first_room;
    int *degrees; // of the level's rooms
} SectionLevel;

static const Section *section_at(const SectionLevel *builder, int index) {
    return &AT(builder->sections, Section, index);
}

static int *degree_of(const SectionLevel *builder, int room) {
    return &builder->degrees[room - builder->first_room];
}

static void join(SectionLevel *builder, int a, int b, Way way) {
    graph_add_link(builder->generator->graph, a, b, way);
    ++*degree_of(builder, a);
    ++*degree_of(builder, b);
}

static int add_room(SectionLevel *builder, const SectionKind *section_kind) {
    int room = generator_add_room(builder->generator, builder->level);
    generator_furnish(builder->generator, room, section_kind);
    return room;
}

// Prefers one that leaves no rooms over, or enough for another. Returns NONE if none fits.
static int roll_pattern(Generator *generator, int rooms) {
    const GArray *patterns = generator->theme->patterns;
    int best = NONE;
    int best_rating = 0;
    for (int i = 0; i < length_of(patterns); i++) {
        int left = rooms - AT(patterns, Pattern, i).room_count;
        int rating = 1 + random_below(&generator->dice, 1000) +
                     (left == 0 || left > SMALLEST_PATTERN ? 1000 : 0);
        if (left >= 0 && rating > best_rating) {
            best_rating = rating;
            best = i;
        }
    }
    return best;
}

static const SectionKind *roll_section_kind(SectionLevel *builder, int *face) {
    Generator *generator = builder->generator;
    const GArray *section_kinds = generator->theme->section_kinds;
    int count = length_of(builder->sections);
    *face = random_below(&generator->dice, length_of(section_kinds));
    if (count > 0 &&
        &AT(section_kinds, SectionKind, *face) == section_at(builder, count - 1)->section_kind &&
        (count == 1 || !random_percent(&generator->dice, SECTIONS_ALIKE_PERCENT)))
        *face = (*face + 1) % length_of(section_kinds);
    // The first kind says what the place is. A dungeon of only crypts and caves would be a tomb.
    if (count == 1 && section_at(builder, 0)->section_kind != &AT(section_kinds, SectionKind, 0))
        *face = 0;
    return &AT(section_kinds, SectionKind, *face);
}

static void add_section(SectionLevel *builder, const Pattern *pattern, int pattern_face) {
    Generator *generator = builder->generator;
    int face = 0;
    Section section = {.pattern = pattern,
                       .section_kind = roll_section_kind(builder, &face),
                       .first_room = space_count(generator->graph),
                       .first_link = link_count(generator->graph)};
    section.turn = random_below(&generator->dice, length_of(pattern->rim));
    for (int i = 0; i < pattern->room_count; i++)
        add_room(builder, section.section_kind);
    if (pattern_face != NONE)
        generator_log(generator, "loops.pattern", section.first_room, pattern_face, pattern->name);
    generator_log(generator, "loops.section", section.first_room, face, section.section_kind->name);
    FOR_EACH (const PatternLink, link, pattern->links)
        join(builder, section.first_room + link->from, section.first_room + link->to,
             link->is_plain ? generator_pick_door(generator, section.section_kind->doors)
                            : link->way);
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

static int neighbour_of(const SectionLevel *builder, const Border *border) {
    return border->section + (border->side == SIDE_EAST ? 1 : builder->columns);
}

static bool has_room_for_two(const SectionLevel *builder, const Border *border) {
    return section_at(builder, border->section)->pattern->rim->len >= SIDE_COUNT &&
           section_at(builder, neighbour_of(builder, border))->pattern->rim->len >= SIDE_COUNT;
}

// The first join takes one section's facing room and the room after the other's. The second takes
// the two that lie beside those.
static void cross_border(SectionLevel *builder, Border *border) {
    const Section *near = section_at(builder, border->section);
    const Section *far = section_at(builder, neighbour_of(builder, border));
    int onward = has_room_for_two(builder, border) ? !border->links : 0;
    join(builder, rim_room(near, border->side, border->links),
         rim_room(far, side_opposite(border->side), onward),
         generator_pick_door(builder->generator, near->section_kind->doors));
    border->links++;
}

static void list_borders(SectionLevel *builder) {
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

static void join_sections(SectionLevel *builder, int least_loops) {
    Random *dice = &builder->generator->dice;
    list_borders(builder);
    int count = length_of(builder->borders);
    g_autofree int *order = random_order(dice, count);
    g_autoptr(UnionFind) joined = union_find_new(length_of(builder->sections));
    for (int i = 0; i < count; i++) {
        Border *border = &AT(builder->borders, Border, order[i]);
        if (union_find_join(joined, border->section, neighbour_of(builder, border)))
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
static void lengthen(SectionLevel *builder, const Section *section) {
    Generator *generator = builder->generator;
    int count = length_of(section->pattern->links);
    int first = random_below(&generator->dice, count);
    int place = first;
    for (int i = 0; i < count && !AT(section->pattern->links, PatternLink, place).is_plain; i++)
        place = (first + i) % count;
    int room = add_room(builder, section->section_kind);
    Link *link = link_at(generator->graph, section->first_link + place);
    int far = link->to;
    link->to = room;
    ++*degree_of(builder, room);
    --*degree_of(builder, far);
    join(builder, room, far, generator_pick_door(generator, section->section_kind->doors));
}

static void add_spur(SectionLevel *builder, const Section *section) {
    Generator *generator = builder->generator;
    const GArray *rim = section->pattern->rim;
    int first = random_below(&generator->dice, length_of(rim));
    int stem = section->first_room + AT(rim, int, first);
    for (int i = 1; i < length_of(rim); i++) {
        int other = section->first_room + AT(rim, int, (first + i) % length_of(rim));
        stem = *degree_of(builder, other) < *degree_of(builder, stem) ? other : stem;
    }
    int room = add_room(builder, section->section_kind);
    bool is_secret = random_percent(&generator->dice, SECRET_SPUR_PERCENT);
    join(builder, stem, room,
         is_secret ? (Way){.kind = SYMBOL_DOOR, .secret = true}
                   : generator_pick_door(generator, section->section_kind->doors));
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
static void add_chords(SectionLevel *builder, int least_loops, int last_room) {
    for (int reach = 3; builder->loops < least_loops; reach = MAX(reach - 1, 1)) {
        FOR_EACH (const Section, section, builder->sections) {
            int end = builder->sections->len == 1
                          ? last_room + 1
                          : section->first_room + section->pattern->room_count;
            for (int a = section->first_room; a + reach < end && builder->loops < least_loops;
                 a += reach) {
                if (reach > 1 && are_linked(builder->generator->graph, section, a, a + reach))
                    continue;
                join(builder, a, a + reach,
                     generator_pick_door(builder->generator, section->section_kind->doors));
                builder->loops++;
            }
        }
    }
}

// Tells the placer where the sections lie: each has three slots a side, with its rim round them.
static void give_slots(const SectionLevel *builder) {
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
            g_array_append_val(
                space_at(builder->generator->graph, section->first_room + room)->wish.slots, slot);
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

Storey add_storey(Generator *generator, int level, int rooms) {
    g_autoptr(GArray) sections = ARRAY_OF(Section);
    g_autoptr(GArray) borders = ARRAY_OF(Border);
    g_autofree int *degrees = ints_new(rooms, 0);
    SectionLevel builder = {.generator = generator,
                            .level = level,
                            .sections = sections,
                            .borders = borders,
                            .columns = 1,
                            .first_room = space_count(generator->graph),
                            .degrees = degrees};
    Pattern ring = smallest_ring();
    g_autoptr(GArray) ring_links = ring.links;
    g_autoptr(GArray) ring_rim = ring.rim;
    int spurs = (rooms + random_below(&generator->dice, ROOMS_PER_SPUR)) / ROOMS_PER_SPUR;
    spurs = MIN(spurs, (rooms - 1) / 4);
    int left = rooms - spurs;
    for (int face; (face = roll_pattern(generator, left)) != NONE || !sections->len;) {
        const Pattern *pattern =
            face == NONE ? &ring : &AT(generator->theme->patterns, Pattern, face);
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
    add_chords(&builder, least_loops, space_count(generator->graph) - 1);
    for (int i = 0, first = random_below(&generator->dice, count); i < spurs; i++)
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
