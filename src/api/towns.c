#include "api/towns.h"

#include "api/confinement.h"
#include "api/pipeline.h"
#include "base/limits.h"
#include "base/words.h"
#include "format/graph_building.h"
#include "format/graph_yaml.h"
#include "generate/building.h"
#include "generate/cluster.h"
#include "generate/town_places.h"
#include "model/storeys.h"
#include "model/symmetry.h"
#include "model/town.h"
#include "place/town/town_plan.h"
#include "stock/adventure.h"

enum { MOST_TRIES_FOR_A_NAME = 12, USUAL_DICE = 8, MOST_DICE = 12 };

// What a place is rolled from: a theme, or a graph file.
typedef struct {
    Theme *theme;
    GPtrArray *documents;
} PlaceSource;

typedef struct {
    rollmap *rm;
    const Request *request;
    bool uses_dice;
    GHashTable *sources; // of PlaceSource, by name
    GHashTable *titles;
    GHashTable *people;
    Random seeds;
} TownBuilder;

static void free_source(PlaceSource *source) {
    theme_free(source->theme);
    g_clear_pointer(&source->documents, g_ptr_array_unref);
    g_free(source);
}

static const Node *root_of(const PlaceSource *source) {
    return document_root(source->documents->pdata[source->documents->len - 1]);
}

static const PlaceSource *load_source(const TownBuilder *builder, const char *name,
                                      GError **error) {
    PlaceSource *source = g_hash_table_lookup(builder->sources, name);
    if (source)
        return source;
    rollmap *rm = builder->rm;
    source = g_new0(PlaceSource, 1);
    g_hash_table_insert(builder->sources, g_strdup(name), source);
    source->documents = inheritance_load(THEME_FILES, name, &rm->provider, &rm->warnings, error);
    if (!source->documents || node_get(root_of(source), "links") ||
        node_get(root_of(source), "rooms"))
        return source->documents ? source : NULL;
    const Theme *theme = source->theme = theme_load(name, &rm->provider, &rm->warnings, error);
    bool has_dice =
        theme && theme->cluster.node && !theme->cluster.is_country && !theme->hull.is_set;
    if (theme && !theme->building.node && !has_dice) {
        fail(error, ERROR_USAGE,
             "--places: the theme '%s' is of no building; take one such as tavern, shop or cottage",
             name);
        return NULL;
    }
    return theme ? source : NULL;
}

// A cluster gets about as many dice as the programme would have had rooms.
static Graph *roll_graph(const TownBuilder *builder, const PlaceSource *source, Request *request,
                         GError **error) {
    if (!source->theme)
        return read_graph_yaml(root_of(source)->source,
                               &(GraphRequest){.theme = request->theme,
                                               .seed = request->seed,
                                               .warnings = request->warnings},
                               error);
    g_autoptr(Graph) planned =
        source->theme->building.node ? generate_building(request, error) : NULL;
    if (source->theme->building.node &&
        (!planned || !builder->uses_dice || !source->theme->cluster.node))
        return g_steal_pointer(&planned);
    request->rooms = planned ? MIN(graph_room_count(planned), MOST_DICE) : USUAL_DICE;
    return generate_cluster(request, error);
}

// No two buildings have one name, as far as their theme has names.
static Map *roll_house(TownBuilder *builder, const char *place, int people, GError **error) {
    const PlaceSource *source = load_source(builder, place, error);
    if (!source)
        return NULL;
    Request request = {.theme = source->theme ? source->theme : builder->request->theme,
                       .voice = source->theme,
                       .has_adventure = builder->request->has_adventure,
                       .levels = 1,
                       .people = source->theme || people != NONE ? people : 0,
                       .people_so_far = builder->people,
                       .warnings = builder->request->warnings};
    g_autoptr(Graph) graph = NULL;
    for (int tries = 0;
         tries < MOST_TRIES_FOR_A_NAME &&
         (!graph || (graph->title && !g_hash_table_add(builder->titles, g_strdup(graph->title))));
         tries++) {
        g_clear_pointer(&graph, graph_free);
        request.seed = random_next(&builder->seeds);
        if (!(graph = roll_graph(builder, source, &request, error)))
            return NULL;
    }
    if (graph_is_country(graph) || level_at(graph, 1).has_hull) {
        fail(error, ERROR_USAGE, "--places: '%s' is no building", place);
        return NULL;
    }
    if (graph->placer == PLACER_DUNGEON)
        make_graph_a_building(graph, 0);
    else if (!graph_ground_level(graph))
        graph_set_storeys(graph, 1);
    return place_and_stock(builder->rm, graph, &request, error);
}

// --npcs are shared out, and the first buildings get the odd ones.
static GPtrArray *roll_houses(TownBuilder *builder, const GPtrArray *places, GError **error) {
    g_autoptr(GPtrArray) houses = g_ptr_array_new_with_free_func((GDestroyNotify)map_free);
    int count = (int)places->len;
    int people = builder->request->people;
    for (int i = 0, rooms = 0; i < count; i++) {
        Map *house = roll_house(builder, places->pdata[i],
                                people == NONE ? NONE : (people + count - 1 - i) / count, error);
        if (!house)
            return NULL;
        g_ptr_array_add(houses, house);
        rooms += space_count(house->graph);
        if (!confined_rooms_fit(builder->rm, rooms, error) ||
            (rooms > LIMIT_SPACES &&
             !fail(error, ERROR_USAGE, "this passes the limit of %d rooms", LIMIT_SPACES)))
            return NULL;
    }
    return g_steal_pointer(&houses);
}

static bool join_houses(Map *town, const GPtrArray *houses, const GPtrArray *places,
                        GError **error) {
    int ground_level = 1;
    for (guint i = 0; i < houses->len; i++)
        ground_level =
            MAX(ground_level, graph_ground_level(((const Map *)houses->pdata[i])->graph));
    int last_number = 0;
    for (guint i = 0; i < houses->len; i++) {
        const Map *house = houses->pdata[i];
        g_autofree char *id = g_strdup_printf("b%u", i + 1);
        g_autofree char *type = shown_name(places->pdata[i]);
        town_add_building(
            town, house,
            (Building){
                .id = id, .name = house->graph->title, .type = type, .place = house->graph->place},
            ground_level, &last_number);
    }
    if (graph_deepest_level(town->graph) > LIMIT_LEVELS)
        return fail(error, ERROR_INPUT, "these buildings together pass the limit of %d levels",
                    LIMIT_LEVELS);
    graph_set_storeys(town->graph, ground_level);
    shift_map_to(town, (Point){0, 0});
    return true;
}

static bool name_town(Map *town, const Request *request, GError **error) {
    g_autoptr(Narrator) narrator = narrator_new(request->theme->tables, request->seed);
    theme_name_graph(request->theme, narrator, town->graph);
    FOR_EACH (Street, street, town->streets)
        street->name =
            narrate_table(narrator, street->is_green ? "green-name" : "street-name", town->graph);
    return narrator_check(narrator, error);
}

Map *roll_town(rollmap *rm, const Request *request, GError **error) {
    static const char *const METHODS[] = {"building", "cluster", NULL};
    int method = choose_word("method", settings_text(&rm->settings, OPTION_METHOD), METHODS, error);
    g_autoptr(Map) town = map_new(graph_new());
    g_autoptr(GPtrArray) places =
        method == NONE ? NULL
                       : list_town_places(request, settings_text(&rm->settings, OPTION_PLACES),
                                          town->graph->log, error);
    g_autoptr(GHashTable) sources =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)free_source);
    g_autoptr(GHashTable) titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) people = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    TownBuilder builder = {.rm = rm,
                           .request = request,
                           .uses_dice = method == 1,
                           .sources = sources,
                           .titles = titles,
                           .people = people,
                           .seeds = random_stream(request->seed, STREAM_SHAPE)};
    g_autoptr(GPtrArray) houses = places ? roll_houses(&builder, places, error) : NULL;
    Random placement = random_stream(request->seed, STREAM_PLACEMENT);
    if (!houses ||
        (!place_town(town, houses, &placement) &&
         !fail(error, ERROR_INPUT, "these buildings do not fit within the limit of %d cells a side",
               LIMIT_EXTENT_CELLS)))
        return NULL;
    town->graph->placer = builder.uses_dice ? PLACER_CLUSTER : PLACER_BUILDING;
    if (!join_houses(town, houses, places, error) || !name_town(town, request, error) ||
        !confined_map_fits(rm, town, error))
        return NULL;
    record_origin(rm, town->graph);
    finish_map(town, request->seed);
    return stock_town(town, request, error) ? g_steal_pointer(&town) : NULL;
}
