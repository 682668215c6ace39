#include "draw/line/country.h"
#include "support/maps.h"

static Way way_between(const char *dice) {
    g_autoptr(rollmap) rm = workspace("cluster letters strict dice='%s'", dice);
    g_autoptr(Map) map = roll_map(rm, 1);
    cr_assert_str_eq(space_at(map->graph, 0)->identity.name, "Kitchen");
    cr_assert_str_eq(space_at(map->graph, 1)->identity.name, "Library");
    const Link *link = link_between(map->graph, 0, 1);
    return link ? link->way : (Way){.kind = SYMBOL_WALL};
}

Test(variants, two_letters_make_a_wall) {
    cr_assert_eq(way_between("kdadd ldddd").kind, SYMBOL_ARCH);
    cr_assert_eq(way_between("kdgdd ldddc").kind, SYMBOL_CURTAIN,
                 "the earlier letter gives the kind");
    cr_assert_eq(way_between("kdwdd lddda").kind, SYMBOL_WALL);
    Way both = way_between("kdldd ldddt");
    cr_assert(both.kind == SYMBOL_DOOR && both.lock == LOCK_PLAIN && both.trapped && !both.secret);
}

Test(variants, open_country_has_no_doors_and_a_trail_for_each_link) {
    g_autoptr(rollmap) rm = workspace("cluster theme=wilderness");
    for (int seed = 1; seed <= 30; seed++) {
        g_autoptr(Map) map = roll_map(rm, seed);
        assert_playable(map, seed);
        FOR_EACH (const Opening, opening, map->openings)
            cr_assert(symbol_info(opening->kind)->is_border, "seed %d: a %s", seed,
                      symbol_name(opening->kind));
        int ends = 0;
        FOR_EACH (const Link, link, map->graph->links)
            ends += end_is_space(link->from) + end_is_space(link->to);
        g_autoptr(Grid) owners = map_owners(map, 1, 0);
        g_autoptr(Hinterland) hinterland = hinterland_new(map, 1, owners);
        g_autoptr(GArray) lines = country_lines(map, hinterland);
        FOR_EACH (const Line, line, lines)
            ends -= line->symbol == SYMBOL_TRAIL && line->points->len > 2;
        cr_assert_eq(ends, 0, "seed %d", seed);
    }
}

Test(variants, a_graph_keeps_people_and_open_country) {
    g_autoptr(rollmap) maker = workspace("cluster theme=wilderness npcs=3");
    g_autoptr(Map) map = roll_map(maker, 1);
    g_autoptr(GString) graph = write_map(maker, map, "yaml");
    g_autoptr(rollmap) reader = workspace("render seed=1");
    g_autoptr(Map) again = read_map(reader, graph->str);
    int markers = 0;
    FOR_EACH (const Feature, feature, again->features)
        markers += feature->kind == SYMBOL_PERSON;
    cr_assert(graph_is_country(again->graph));
    cr_assert_eq(markers, 3);
}
