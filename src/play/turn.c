#include "play/turn.h"

#include "dice/expression.h"
#include "play/choices.h"

enum { USUAL_TARGET = 12, TARGET_STEP = 3 };

static void tell(Game *game, Event event) {
    g_array_append_val(game->events, event);
}

static bool check(Game *game, int target) {
    static const DiceExpression PLUS_MINUS = {
        .terms = {{.count = 1, .sides = 6, .keep = 1, .is_plus_minus = true, .factor = 1}},
        .term_count = 1};
    TableDice dice = {.random =
                          random_stream(hash_mix(seed_from_text(game->seed)) + (uint64_t)game->turn,
                                        STREAM_PLAY)};
    int die = (int)dice_roll(&PLUS_MINUS, &dice, NULL);
    tell(game, (Event){.kind = EVENT_ROLL, .die = die, .target = target});
    return PARTY_SKILL + die >= target;
}

static void spring_trap(Game *game, Exit way) {
    if (!game_link(game, way)->way.trapped || game->known[KNOWN_HARMLESS][way.link])
        return;
    game->known[KNOWN_HARMLESS][way.link] = game->known[KNOWN_TRAP][way.link] = true;
    game->wounds++;
    tell(game, (Event){.kind = EVENT_SPRUNG, .text = game_link(game, way)->trap});
}

static bool try_way(Game *game, Exit way) {
    const Link *link = game_link(game, way);
    if (!link) {
        game->known[KNOWN_FALSE][way.opening] = true;
        tell(game, (Event){.kind = EVENT_FALSE_DOOR});
        return false;
    }
    bool is_locked = link->way.lock && !game->known[KNOWN_UNLOCKED][way.link];
    bool is_backward = link->way.one_way && link->from != game->here;
    if (is_backward || link_other_end(link, game->here) == END_UNCHARTED ||
        (is_locked && !game->known[KNOWN_KEY][way.link])) {
        game->known[KNOWN_BARRED][way.link] = true;
        tell(game,
             (Event){.kind = is_backward                                         ? EVENT_ONE_WAY
                             : link_other_end(link, game->here) == END_UNCHARTED ? EVENT_OFF_MAP
                                                                                 : EVENT_LOCKED,
                     .way = way});
        return false;
    }
    if (is_locked)
        tell(game, (Event){.kind = EVENT_UNLOCKED});
    spring_trap(game, way);
    game->known[KNOWN_UNLOCKED][way.link] = game->known[KNOWN_WALKED][way.link] = true;
    game_enter(game, link_other_end(link, game->here));
    return true;
}

static void tell_of_foe(Game *game, EventKind kind) {
    tell(game,
         (Event){.kind = kind, .text = graph_story_line(game->map->graph, STORY_FOE)->note.text});
}

// It is hard, unless the party has searched the room where the foe's weakness lies.
static void face_foe(Game *game) {
    const StoryLine *weakness = graph_story_line(game->map->graph, STORY_WEAKNESS);
    int room = weakness ? graph_find_space(game->map->graph, weakness->name) : NONE;
    bool is_armed = room != NONE && *game_searched(game, room);
    if (is_armed)
        tell(game, (Event){.kind = EVENT_ARMED, .text = weakness->note.text});
    bool wins = check(game, USUAL_TARGET + (is_armed ? -TARGET_STEP : TARGET_STEP));
    game->known[KNOWN_BEATEN][game->here] = wins;
    game->wounds += !wins;
    tell_of_foe(game, wins ? EVENT_WON : EVENT_REPULSED);
}

static void go(Game *game, Exit way) {
    int rooms = game_rooms_seen(game);
    int foe = game_foe_space(game);
    bool has_met_foe = foe == NONE || game_seen_as(game, foe);
    int from = game->here;
    for (const Exit *next = &way; next && try_way(game, *next) && game->here != from;)
        next = open_way_on(game, game->here, next->link);
    if (!has_met_foe && game_seen_as(game, foe))
        tell_of_foe(game, EVENT_FOE);
    if (rooms < game_rooms_seen(game) &&
        game_rooms_seen(game) == graph_room_count(game->map->graph))
        tell(game, (Event){.kind = EVENT_ALL_SEEN});
}

static void force(Game *game, Exit way) {
    bool gives = check(game, USUAL_TARGET +
                                 TARGET_STEP * (int)(game_link(game, way)->way.lock - LOCK_PLAIN));
    game->known[KNOWN_UNLOCKED][way.link] = gives;
    tell(game, (Event){.kind = gives ? EVENT_FORCED : EVENT_HOLDS});
    if (gives)
        go(game, way);
}

static void disarm(Game *game, Exit way) {
    if (check(game, USUAL_TARGET)) {
        game->known[KNOWN_HARMLESS][way.link] = true;
        tell(game, (Event){.kind = EVENT_DISARMED});
    }
    spring_trap(game, way);
}

// A way that is hidden without being secret leads into a secret door's own cell.
static void uncover(Game *game, int place, Exit way) {
    const Link *link = game_link(game, way);
    game->known[KNOWN_FOUND][way.link] = true;
    FOR_EACH (const Exit, next, game_exits(game, link_other_end(link, place)))
        if (!link->way.secret && next->link != NONE)
            game->known[KNOWN_FOUND][next->link] = true;
}

static void search_ways(Game *game) {
    g_autofree bool *is_known = known_links(game->map->graph, game->known[KNOWN_FOUND]);
    FOR_EACH (const Exit, way, game_exits(game, game->here)) {
        const Link *link = game_link(game, *way);
        if (link && !is_known[way->link]) {
            uncover(game, game->here, *way);
            tell(game, (Event){.kind = EVENT_SECRET_WAY, .way = *way});
        }
        if (link && link->way.trapped && !game->known[KNOWN_TRAP][way->link] &&
            !game->known[KNOWN_HARMLESS][way->link]) {
            game->known[KNOWN_TRAP][way->link] = true;
            tell(game, (Event){.kind = EVENT_TRAP, .way = *way, .text = link->trap});
        }
    }
}

// A way's trap is found with the way.
static bool is_about_a_way(const Graph *graph, const Note *note) {
    for (int i = 0; note->role == NOTE_TRAP && i < link_count(graph); i++)
        if (g_strcmp0(link_at(graph, i)->id, note->about) == 0)
            return true;
    return false;
}

static void search_room(Game *game) {
    const Graph *graph = game->map->graph;
    const Space *space = space_at(graph, game->here);
    int before = length_of(game->events);
    FOR_EACH (const Note, note, space->contents.notes)
        if (note->secret && !is_about_a_way(graph, note))
            tell(game, (Event){.kind = note->role == NOTE_CLUE ? EVENT_CLUE : EVENT_NOTE,
                               .text = note->text});
    // Where there is a note, that tells of the hidden things.
    g_autoptr(Grid) cells = before == length_of(game->events) ? space_grid(space, 0) : NULL;
    FOR_EACH (const Feature, feature, game->map->features)
        if (cells && feature->level == space->floor.level && feature->link == NONE &&
            feature_is_concealed(feature) &&
            grid_get(cells, (Point){feature->cells.x, feature->cells.y}) != NONE)
            tell(game,
                 (Event){.kind = EVENT_THING,
                         .thing = feature->kind,
                         .text = feature->prop && !feature->prop->has_symbol ? feature->prop->name
                                                                             : NULL});
    for (int i = 0; i < link_count(graph); i++) {
        if (link_at(graph, i)->key != game->here || !link_at(graph, i)->way.lock)
            continue;
        game->known[KNOWN_KEY][i] = true;
        tell(game, (Event){.kind = EVENT_KEY});
    }
}

// A failure reads the same whether or not there is something to find.
static void search(Game *game) {
    bool is_thorough = *game_searched(game, game->here) = check(game, USUAL_TARGET);
    int before = length_of(game->events);
    if (is_thorough && end_is_space(game->here))
        search_room(game);
    if (is_thorough)
        search_ways(game);
    if (before == length_of(game->events))
        tell(game, (Event){.kind = is_thorough ? EVENT_NOTHING : EVENT_OVERLOOKED});
}

// People know of a secret way in a place that the party has been to, the latest first.
static void talk(Game *game, int index) {
    const Person *person =
        &AT(space_at(game->map->graph, game->here)->contents.people, Person, index);
    Event event = {.kind = check(game, USUAL_TARGET) ? EVENT_SMALL_TALK : EVENT_REBUFFED,
                   .person = person};
    game->known[KNOWN_HEARD][game->first_people[game->here] + index] =
        event.kind == EVENT_SMALL_TALK;
    g_autofree bool *is_known = known_links(game->map->graph, game->known[KNOWN_FOUND]);
    for (int i = length_of(game->seen) - 1; i >= 0; i--) {
        int space = AT(game->seen, int, i);
        FOR_EACH (const Exit, way, game_exits(game, space)) {
            if (event.kind != EVENT_SMALL_TALK || way->link == NONE || is_known[way->link])
                continue;
            uncover(game, space, *way);
            event = (Event){.kind = EVENT_RUMOUR, .person = person, .way = *way, .space = space};
        }
    }
    tell(game, event);
}

void game_choose(Game *game, int index) {
    Choice choice = AT(game->choices, Choice, index);
    g_array_set_size(game->events, 0);
    game->turn++;
    switch (choice.act) {
    case ACT_GO:
        go(game, choice.way);
        break;
    case ACT_FORCE:
        force(game, choice.way);
        break;
    case ACT_DISARM:
        disarm(game, choice.way);
        break;
    case ACT_TALK:
        talk(game, choice.subject);
        break;
    case ACT_FACE:
        face_foe(game);
        break;
    case ACT_SEARCH:
        search(game);
        break;
    default:
        game_enter(game, choice.act == ACT_ENTER ? choice.subject : END_OUTSIDE);
    }
    game_offer(game);
}

// An open way in is better than a secret one, and then the one that the key tells first.
static int rank_of(const Graph *graph, const Link *link) {
    int number = space_at(graph, link_first_space(link))->identity.number;
    return (link->way.secret ? G_MAXINT / 2 : 0) + (number ? number : G_MAXINT / 4);
}

Game *game_new(Map *map, const char *seed) {
    const Graph *graph = map->graph;
    Game *game = game_blank(map, seed);
    int best = NONE;
    FOR_EACH (const Exit, way, game->entrances)
        if (best == NONE ||
            rank_of(graph, link_at(graph, way->link)) < rank_of(graph, link_at(graph, best)))
            best = way->link;
    int start = best == NONE ? 0 : link_first_space(link_at(graph, best));
    while (best == NONE && start + 1 < space_count(graph) && !game->starts[start])
        start++;
    if (best != NONE)
        game->known[KNOWN_FOUND][best] = game->known[KNOWN_UNLOCKED][best] =
            game->known[KNOWN_WALKED][best] = game->known[KNOWN_HARMLESS][best] = true;
    const StoryLine *hook = graph_story_line(graph, STORY_HOOK);
    if (hook)
        tell(game, (Event){.kind = EVENT_HOOK, .text = hook->note.text});
    game_enter(game, start);
    game_offer(game);
    return game;
}
