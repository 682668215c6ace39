// What a map file keeps beside its cells: wishes, levels, ids and its placer.
#include "support/maps.h"
#include "support/pictures.h"
#include "support/shell.h"

#include <string.h>

TestSuite(map_keys, .init = scratch_open, .fini = scratch_close);

static void assert_same_text(const char *one, const char *other) {
    cr_assert_eq(g_strcmp0(one, other), 0, "'%s' came back as '%s'", one, other);
}

// For arrays whose items have no pointers or padding.
static void assert_same_items(GArray *one, GArray *other) {
    cr_assert_eq(one->len, other->len);
    cr_assert(!one->len || memcmp(one->data, other->data,
                                  (size_t)one->len * g_array_get_element_size(one)) == 0);
}

static void assert_same_identity(const SpaceIdentity *made, const SpaceIdentity *read) {
    assert_same_text(made->id, read->id);
    assert_same_text(made->type, read->type);
    assert_same_text(made->name, read->name);
    assert_same_text(made->adjusted, read->adjusted);
    assert_same_text(made->letters.text, read->letters.text);
    cr_assert(made->kind == read->kind && made->number == read->number &&
              made->depth == read->depth && made->die.top == read->die.top);
    cr_assert_eq(made->traits->len, read->traits->len);
    for (int i = 0; i < length_of(made->traits); i++)
        assert_same_text(AT(made->traits, const char *, i), AT(read->traits, const char *, i));
}

static void assert_same_wish(const SpaceWish *made, const SpaceWish *read) {
    cr_assert(made->size.w == read->size.w && made->size.h == read->size.h);
    cr_assert(made->size_is_exact == read->size_is_exact && made->is_deserted == read->is_deserted);
    cr_assert(made->corridor.breadth == read->corridor.breadth &&
              made->corridor.arms == read->corridor.arms);
    assert_same_items(made->slots, read->slots);
    assert_same_items(made->fixtures, read->fixtures);
    cr_assert_eq(made->furnishings->len, read->furnishings->len);
    for (int i = 0; i < length_of(made->furnishings); i++) {
        Furnishing one = AT(made->furnishings, Furnishing, i);
        Furnishing other = AT(read->furnishings, Furnishing, i);
        cr_assert(one.symbol == other.symbol && one.secret == other.secret &&
                  one.fills == other.fills);
    }
}

static void assert_same_floor(const SpaceFloor *made, const SpaceFloor *read) {
    cr_assert(made->level == read->level && made->shape == read->shape &&
              made->facing == read->facing && made->dug_for == read->dug_for);
    assert_same_items(made->cells, read->cells);
    assert_same_items(made->under, read->under);
    assert_same_items(made->outline, read->outline);
}

static void assert_same_contents(const SpaceContents *made, const SpaceContents *read) {
    cr_assert(made->notes->len == read->notes->len && made->people->len == read->people->len);
    for (int i = 0; i < length_of(made->notes); i++) {
        Note one = AT(made->notes, Note, i);
        Note other = AT(read->notes, Note, i);
        assert_same_text(one.text, other.text);
        cr_assert(one.secret == other.secret && one.mark_count == other.mark_count);
    }
    for (int i = 0; i < length_of(made->people); i++) {
        const Person *one = &AT(made->people, Person, i);
        const Person *other = &AT(read->people, Person, i);
        assert_same_text(one->id, other->id);
        assert_same_text(one->letter.text, other->letter.text);
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
            assert_same_text(one->details[detail], other->details[detail]);
    }
}

Test(map_keys, all_four_parts_of_a_space_survive_saving_and_reading) {
    static const char *const LINES[] = {"cluster npcs=3", "cluster letters",
                                        "tunnels",        "cluster theme=wilderness",
                                        "loops levels=2", "ruin",
                                        "five-room",      "seven-room"};
    g_autoptr(rollmap) reader = workspace("render");
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        g_autoptr(rollmap) rm = workspace("%s", LINES[i]);
        for (int seed = 1; seed <= 3; seed++) {
            g_autoptr(Map) made = roll_map(rm, seed);
            g_autoptr(GString) file = write_map(rm, made, "json");
            g_autoptr(Map) read = read_map(reader, file->str);
            cr_assert_eq(made->graph->placer, read->graph->placer);
            cr_assert_eq(space_count(made->graph), space_count(read->graph));
            for (int index = 0; index < space_count(made->graph); index++) {
                const Space *one = space_at(made->graph, index);
                const Space *other = space_at(read->graph, index);
                assert_same_identity(&one->identity, &other->identity);
                assert_same_wish(&one->wish, &other->wish);
                assert_same_floor(&one->floor, &other->floor);
                assert_same_contents(&one->contents, &other->contents);
            }
        }
    }
}

// `level` holds the keys for the top level.
static void save_with_level(const char *name, const char *command, const char *level) {
    g_autofree char *script = g_strdup_printf("rollmap %s --format json -o -", command);
    g_autoptr(GString) file = g_string_new(run_ok(script).out);
    g_autofree char *changed = g_strdup_printf("{\"level\": 1, %s}", level);
    cr_assert_eq(g_string_replace(file, "{\"level\": 1, \"surround\": \"rock\"}", changed, 1), 1);
    scratch_write(name, file->str);
}

static const char *text_of(const char *flags, const char *format) {
    g_autofree char *script =
        g_strdup_printf("rollmap render named.json %s --force -o out.%s; %s", flags, format,
                        g_str_equal(format, "pdf") ? "pdftotext out.pdf -" : "cat out.*");
    const char *text = run_ok(script).out;
    run_ok("rm out.*");
    return text;
}

Test(map_keys, a_levels_name_heads_it_as_text_and_is_kept_from_players) {
    static const char *const COMMANDS[] = {"five-room --seed 3", "loops --seed 1 --levels 2"};
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        save_with_level("named.json", COMMANDS[i], "\"name\": \"Ossuary <b>*&\\\"\"");
        assert_contains(text_of("", "html"), "<h2>Ossuary &lt;b&gt;*&amp;");
        assert_contains(text_of("", "dot"), "label=\"Ossuary <b>*&amp;\\\"\";");
        assert_contains(text_of("", "pdf"), "Ossuary <b>*&\"");
        assert_contains(text_of("--square 8mm --view gm", "pdf"), "Ossuary <b>*&\"");
        assert_contains(text_of("--fold --no-key", "pdf"), "Ossuary <b>*&\"");
        const char *post = run_ok("rollmap render named.json --force -o p.md; cat p.md").out;
        assert_contains(post, "## Ossuary ");
        cr_assert_null(strstr(post, "<b>*"));
        static const char *const FOR_PLAYERS[][2] = {
            {"--view player", "html"}, {"--view player", "json"}, {"--view player", "pdf"},
            {"--view table", "json"},  {"--keep-frame", "pdf"},   {"--square 8mm", "pdf"}};
        for (int j = 0; j < COUNT_OF(FOR_PLAYERS); j++)
            cr_assert_null(strstr(text_of(FOR_PLAYERS[j][0], FOR_PLAYERS[j][1]), "Ossuary"));
    }
}

Test(map_keys, a_levels_name_is_drawn_for_the_gm_alone) {
    save_with_level("one.json", "five-room --seed 3", "\"name\": \"Ossuary\"");
    save_with_level("other.json", "five-room --seed 3", "\"name\": \"Cistern\"");
    run_ok("for map in one other; do\n"
           "  rollmap render $map.json --no-embed -o $map-gm.svg\n"
           "  rollmap render $map.json --view player -o $map-player.svg\n"
           "done");
    cr_assert_str_neq(scratch_read("one-gm.svg"), scratch_read("other-gm.svg"));
    cr_assert_str_eq(scratch_read("one-player.svg"), scratch_read("other-player.svg"));
}

Test(map_keys, ground_and_air_draw_no_rock) {
    static const char *const SURROUNDS[] = {"rock", "ground", "air"};
    static const char *const STYLES[] = {"gridmapper", "ink"};
    for (int i = 0; i < COUNT_OF(SURROUNDS); i++) {
        g_autofree char *file = g_strdup_printf(
            "{\"format\": \"rollmap\", \"version\": 1,"
            "\"levels\": [{\"level\": 1, \"surround\": \"%s\"}],"
            "\"spaces\": [{\"id\": \"a\", \"kind\": \"room\", \"cells\": [[0, 0, 6, 6]]}]}",
            SURROUNDS[i]);
        scratch_write("room.json", file);
        for (int style = 0; style < COUNT_OF(STYLES); style++) {
            g_autofree char *script = g_strdup_printf(
                "rollmap render room.json --style %s --bare --cell 20 -o room.png", STYLES[style]);
            run_ok(script);
            // The line is nearly half a cell outside the north wall.
            Size size = picture_size("room.png");
            uint32_t paper = pixel_at("room.png", (Point){0, 0});
            int marked = 0;
            for (int x = size.w / 2 - 60; x < size.w / 2 + 60; x += 3)
                marked += (pixel_at("room.png", (Point){x, size.h / 2 - 69}) & 0xff00) + 0x2000 <
                          (paper & 0xff00);
            // Ground has some grit and grass there.
            cr_assert_eq(marked > 20, i == 0, "%s in %s", SURROUNDS[i], STYLES[style]);
        }
    }
}

static void assert_new_id(GHashTable *ids, const char *id) {
    cr_assert(id && g_hash_table_add(ids, g_strdup(id)), "the id %s is missing or used twice", id);
}

Test(map_keys, a_file_of_the_first_release_gets_ids_facings_and_its_placer) {
    static const struct {
        const char *name;
        Placer placer;
    } FILES[] = {{"released/1/cluster-map.json", PLACER_CLUSTER},
                 {"released/1/wilderness-map.json", PLACER_CLUSTER},
                 {"released/1/graph-map.json", PLACER_DUNGEON},
                 {"released/1/ruin-map.json", PLACER_DUNGEON}};
    g_autoptr(rollmap) rm = workspace("render");
    int figures = 0;
    int people = 0;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        g_autofree char *file = fixture(FILES[i].name);
        g_autoptr(Map) map = read_map(rm, file);
        g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        cr_assert_eq(map->graph->placer, FILES[i].placer, "%s", FILES[i].name);
        FOR_EACH (const Opening, opening, map->openings)
            assert_new_id(ids, opening->id);
        FOR_EACH (const Feature, feature, map->features)
            assert_new_id(ids, feature->id);
        FOR_EACH (const Space, space, map->graph->spaces) {
            FOR_EACH (const Person, person, space->contents.people)
                assert_new_id(ids, person->id);
            people += length_of(space->contents.people);
            Shape shape = space->floor.shape;
            bool has_figure = shape == SHAPE_ROUND || shape == SHAPE_OCTAGON ||
                              shape == SHAPE_HEXAGON || shape == SHAPE_HALF_ROUND;
            cr_assert(!has_figure || space->floor.facing != SIDE_NONE, "%s", space->identity.id);
            figures += has_figure;
        }
    }
    cr_assert(figures > 0 && people > 0);
}

Test(map_keys, an_id_that_is_used_twice_is_refused) {
    g_autoptr(rollmap) rm = workspace("cluster npcs=4");
    g_autoptr(rollmap) reader = workspace("render");
    g_autoptr(Map) map = roll_map(rm, 1);
    g_autoptr(GPtrArray) people = g_ptr_array_new();
    FOR_EACH (Space, space, map->graph->spaces)
        FOR_EACH (Person, person, space->contents.people)
            g_ptr_array_add(people, person);
    const char **pairs[][2] = {
        {&opening_at(map, 0)->id, &opening_at(map, 1)->id},
        {&feature_at(map, 0)->id, &feature_at(map, 1)->id},
        {&((Person *)people->pdata[0])->id, &((Person *)people->pdata[1])->id},
        {&link_at(map->graph, 0)->id, &link_at(map->graph, 1)->id}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const char *own = *pairs[i][1];
        *pairs[i][1] = *pairs[i][0];
        g_autoptr(GString) file = write_map(rm, map, "json");
        g_autofree char *quoted = g_strdup_printf("the id '%s'", *pairs[i][0]);
        assert_contains(read_error(reader, file->str), quoted);
        *pairs[i][1] = own;
    }
}

// The schema allows other keys, for later versions. A copy that does not shows any that it lacks.
Test(map_keys, the_schema_lists_every_key_that_is_written) {
    run_ok("sed 's/\"type\": \"object\",$/& \"additionalProperties\": false,/' "
           "$ROOT/docs/map.schema.json >closed.json\n"
           "rollmap cluster --seed 1 --levels 2 --npcs 2 -o a.json\n"
           "rollmap ruin --seed 1 -o b.json\n"
           "rollmap render $ROOT/samples/undercroft.yaml --seed 1 -o c.json\n"
           "rollmap edit c.json 'add room west of 3' 'remove 8' -o d.json\n"
           "grep -q last_id d.json\n"
           "jsonschema -i a.json -i b.json -i c.json -i d.json closed.json");
}
