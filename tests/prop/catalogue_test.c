#include "base/assets.h"
#include "prop/group.h"
#include "support/maps.h"
#include "support/shell.h"
#include "theme/room_lookup.h"

#include "prop/builtin_index.h"
#include "support/houses.h"
#include <string.h>

TestSuite(catalogue, .init = scratch_open, .fini = scratch_close);

// The keys whose texts name props, groups or interiors. A line's other words are no names.
static const struct {
    const char *key;
    bool has_name_first;
} NAMING_KEYS[] = {{"solids", true},    {"pieces", true},    {"groups", false}, {"clutter", false},
                   {"features", false}, {"interior", false}, {"niches", false}};

static void add_names(GHashTable *names, const char *line, bool has_name_first) {
    g_autofree char *part = g_strndup(line, has_name_first ? strcspn(line, " ") : strlen(line));
    g_auto(GStrv) words = g_strsplit_set(part, " |>", -1);
    for (char **word = words; *word; word++) {
        g_hash_table_add(names, g_strdup(*word));
        for (size_t cut = 1; cut <= 2 && g_str_has_suffix(*word, cut == 1 ? "s" : "es"); cut++)
            g_hash_table_add(names, g_strndup(*word, strlen(*word) - cut));
    }
}

static void collect_names(GHashTable *names, const Node *node) {
    for (int i = 0; i < node_count(node); i++)
        collect_names(names, node->kind == NODE_LIST ? node_item(node, i) : node_value(node, i));
    const Node *extras = node_get(node, "extras");
    for (int place = 0; place < node_count(extras); place++)
        for (int i = 0; i < node_count_as_list(node_value(extras, place)); i++)
            add_names(names, node_item_as_list(node_value(extras, place), i)->text, true);
    for (int key = 0; key < COUNT_OF(NAMING_KEYS); key++) {
        const Node *lines = node_get(node, NAMING_KEYS[key].key);
        for (int i = 0; lines && lines->kind != NODE_MAPPING && i < node_count_as_list(lines); i++)
            if (node_item_as_list(lines, i)->kind == NODE_TEXT)
                add_names(names, node_item_as_list(lines, i)->text,
                          NAMING_KEYS[key].has_name_first);
    }
}

static Document *parse_asset(const Asset *asset) {
    g_auto(Warnings) warnings = {0};
    Document *document = document_parse(
        source_decode(asset->name, (const char *)asset->data, asset->size, NULL), &warnings, NULL);
    cr_assert_not_null(document, "%s", asset->name);
    return document;
}

static GHashTable *names_in_use(void) {
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const Asset *asset = ASSETS; asset->name; asset++) {
        if (!g_strv_contains((const char *[]){"themes", "common", "catalogue", "styles", NULL},
                             asset->folder))
            continue;
        g_autoptr(Document) document = parse_asset(asset);
        collect_names(names, document_root(document));
    }
    // The drawing plants these round a building.
    add_names(names, "shade-tree round-bush cabbage-rows", false);
    return names;
}

// The index goes by the files' layout, and must find what a YAML parser finds.
Test(catalogue, every_entry_of_every_file_loads) {
    int counts[SECTION_COUNT] = {0};
    for (const Asset *asset = ASSETS; asset->name; asset++) {
        if (strcmp(asset->folder, "catalogue") != 0)
            continue;
        g_autoptr(Document) document = parse_asset(asset);
        for (CatalogueSection section = 0; section < SECTION_COUNT; section++) {
            const Node *entries = node_get(document_root(document), SECTION_NAMES[section]);
            for (int i = 0; i < node_count(entries); i++, counts[section]++)
                cr_assert_not_null(
                    catalogue_find(catalogue_builtin(), section, node_key(entries, i)->text), "%s",
                    node_key(entries, i)->text);
        }
    }
    for (CatalogueSection section = 0; section < SECTION_COUNT; section++)
        cr_assert_eq((int)builtin_index()->names[section]->len, counts[section]);
}

// An interior needs no user, as a graph's room may have
// its name; nor does the prop of a symbol, which a map from another tool may have.
Test(catalogue, every_prop_and_group_is_used) {
    g_autoptr(GHashTable) used = names_in_use();
    g_autofree const char **props = catalogue_names(catalogue_builtin(), SECTION_PROPS);
    g_autofree const char **groups = catalogue_names(catalogue_builtin(), SECTION_GROUPS);
    int count = 0;
    for (Symbol symbol; props[count]; count++)
        cr_expect(g_hash_table_contains(used, props[count]) ||
                      symbol_find(props[count], ROLES_FEATURE, &symbol),
                  "the prop %s is unused", props[count]);
    cr_assert_geq(count, 150);
    for (const char **name = groups; *name; name++)
        cr_expect(g_hash_table_contains(used, *name), "the group %s is unused", *name);
}

Test(catalogue, every_room_of_every_theme_has_an_interior) {
    g_autofree const char **names = asset_names("themes");
    for (const char **name = names; *name; name++) {
        g_auto(Warnings) warnings = {0};
        g_autoptr(Theme) theme = theme_load(*name, &(FileProvider){0}, &warnings, NULL);
        cr_assert_not_null(theme, "%s", *name);
        g_autoptr(GArray) types = theme_room_types(theme, false);
        cr_assert(types->len > 0 || theme->town.node, "%s", *name);
        FOR_EACH (const RoomType, type, types)
            cr_expect_not_null(room_type_interior(type, theme_catalogue(theme)), "%s in %s",
                               type->name->text, *name);
    }
}

Test(catalogue, copies_of_a_prop_differ_and_each_is_always_the_same) {
    const Prop *rock = catalogue_find(catalogue_builtin(), SECTION_PROPS, "boulder");
    uint64_t varieties[3];
    for (int i = 0; i < COUNT_OF(varieties); i++) {
        g_autoptr(GArray) solids = prop_solids(rock, rock->size, (uint64_t)i % 2, SEEN_FROM_ABOVE);
        varieties[i] = AT(solids, Solid, 0).variety;
    }
    cr_assert(varieties[0] != varieties[1] && varieties[0] == varieties[2]);
}

Test(catalogue, solids_for_the_side_change_nothing_in_a_plan) {
    static const char THEME[] =
        "extend: tavern\nprops:\n"
        "  part: {size: 1, solids: [rock 0.4 top 0.2 stone jitter 0.1 %s]}\n"
        "  whole: {size: 1, solids: [part, box 0.2 inlay chance 70, rock 0.3 jitter 0.2]}\n";
    g_autoptr(GString) before = NULL;
    for (int has_side = 0; has_side < 2; has_side++) {
        g_autofree char *theme = g_strdup_printf(
            THEME, has_side ? "dome, box 0.3 top 1.5 gold side, oval 0.2 upright" : "");
        g_autoptr(rollmap) rm =
            with_file(workspace("render theme=own.yaml style=ink bare seed=1"), "own.yaml", theme);
        g_autoptr(Map) map = read_map(
            rm, "rooms:\n  hall: {size: 6x6, features: [6 whole]}\nlinks: [outside - hall]\n");
        GString *svg = write_map(rm, map, "svg");
        if (!has_side) {
            before = svg;
            continue;
        }
        cr_assert(g_string_equal(svg, before));
        g_string_free(svg, TRUE);
    }
}

Test(catalogue, a_slip_in_a_themes_furniture_is_refused_with_its_line) {
    static const struct {
        const char *lines, *message;
    } SLIPS[] = {
        {"props:\n  harp:\n    size: 1\n    solids: [box 1 1 1 wood]", "own.yaml:5:"},
        {"props:\n  harp:\n    size: 1\n    solids: [box 1 1 wod]", "did you mean 'wood'"},
        {"props:\n  harp:\n    solids: [box 1 1 wood]", "needs a 'size'"},
        {"props:\n  harp: {size: 1, solids: [harp]}", "is made of itself"},
        {"props:\n  harp: {size: 1, solids: [box 1 1 wood ring 300, box 1 1 ring 301]}", "limit"},
        {"groups:\n  pair:\n    size: 2x1\n    pieces: [tabel at 0 0]", "own.yaml:5:"},
        {"groups:\n  pair: {size: 2x1, pieces: [table at 0]}", "'at' takes 2 numbers, not 1"},
        {"interiors:\n  den: {floor: lava}", "own.yaml:3:"},
        {"interiors:\n  den: {groups: [2 no-such-thing-at-all]}", "no-such-thing-at-all"},
        {"tables:\n  t: [{text: a, interior: kichen}]", "did you mean 'kitchen'"}};
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        g_autofree char *theme = g_strconcat("extend: tavern\n", SLIPS[i].lines, "\n", NULL);
        scratch_write("own.yaml", theme);
        Run result = run("rollmap cluster --theme own.yaml --seed 1 -o map.json");
        cr_assert_neq(result.status, 0, "%s", SLIPS[i].lines);
        assert_contains(result.err, "own.yaml:");
        assert_contains(result.err, SLIPS[i].message);
    }
}

Test(catalogue, the_manuals_example_is_saved_with_its_map_and_opens_without_the_theme) {
    run_ok("sed -n '/^```yaml/,/^```$/p' $ROOT/docs/props.md | grep -v '^```' >own.yaml");
    scratch_write("house.yaml", "rooms:\n  a: {name: Parlour, size: 7x6}\nlinks: [outside - a]\n");
    run_ok("rollmap render house.yaml --theme own.yaml --seed 1 --style ink -o map.json -o one.svg;"
           "rollmap list props --theme own.yaml | grep -q '^piano'; rm own.yaml;"
           "rollmap render map.json --style ink -o two.svg -o again.json -o graph.yaml;"
           "cmp one.svg two.svg; cmp map.json again.json; rollmap render graph.yaml -o third.json");
    assert_contains(scratch_read("map.json"), "\"kind\": \"piano\"");
    assert_contains(scratch_read("map.json"), "box 1.1 0.34 top 0.9 timber");
    assert_contains(scratch_read("third.json"), "\"kind\": \"piano\"");
}
