#include "theme/narrator.h"

#include "base/limits.h"
#include "base/words.h"
#include "model/mention.h"
#include "theme/expansion.h"

static void free_wording(Wording *wording) {
    wording_clear(wording);
    g_free(wording);
}

Narrator *narrator_new(const Tables *tables, uint64_t seed) {
    Narrator *narrator = g_new(Narrator, 1);
    *narrator =
        (Narrator){.tables = tables,
                   .dice.random = random_stream(seed, STREAM_WORDS),
                   .dealer = dealer_new(),
                   .map_seed = seed,
                   .depth = 1,
                   .facts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)free_wording),
                   .given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                  (GDestroyNotify)free_wording),
                   .draft = {.secrets = wording_new(), .furnishings = ARRAY_OF(Furnishing)}};
    return narrator;
}

Narrator *narrator_of_map(const Tables *tables, uint64_t seed, uint64_t map_seed) {
    Narrator *narrator = narrator_new(tables, seed);
    narrator->map_seed = map_seed;
    return narrator;
}

void narrator_free(Narrator *narrator) {
    dealer_free(narrator->dealer);
    g_hash_table_unref(narrator->facts);
    g_hash_table_unref(narrator->given);
    wording_clear(&narrator->draft.secrets);
    g_array_unref(narrator->draft.furnishings);
    g_free(narrator);
}

const Catalogue *narrator_catalogue(const Narrator *narrator) {
    return catalogue_in(tables_catalogue(narrator->tables));
}

Random *narrator_random(Narrator *narrator) {
    return &narrator->dice.random;
}

void narrator_deal_in_turn(Narrator *narrator) {
    narrator->deals_in_turn = true;
}

void narrator_deal_once(Narrator *narrator, bool is_once) {
    narrator->deals_once = is_once;
}

void narrator_set_scope(Narrator *narrator, TableScope scope, const Tables *tables) {
    narrator->scopes[scope] = tables;
}

void narrator_set_depth(Narrator *narrator, int depth) {
    narrator->depth = CLAMP(depth, 1, DEEPEST_DEPTH);
}

void narrator_give(Narrator *narrator, const char *name, const Note *words) {
    g_autofree char *slug = word_slug(name);
    if (!words || !words->text) {
        g_hash_table_remove(narrator->given, slug);
        return;
    }
    Wording given = wording_of_note(words);
    g_hash_table_insert(narrator->given, g_steal_pointer(&slug), g_memdup2(&given, sizeof given));
}

void narrator_give_room(Narrator *narrator, const char *name, const Space *room, Note speaks_of) {
    for (NoteMarkKind kind = MARK_OF_NUMBER; kind <= MARK_OF_ROOM; kind++) {
        g_autofree char *full_name =
            g_strconcat(name, kind == MARK_OF_ROOM ? ".room" : ".number", NULL);
        g_autofree char *words = room ? mention_of_room(room, kind) : NULL;
        NoteMark mark = {.end = words ? (int)g_utf8_strlen(words, -1) : 0,
                         .kind = kind,
                         .space = room ? room->identity.id : NULL};
        speaks_of.text = words;
        speaks_of.marks = &mark;
        speaks_of.mark_count = 1;
        narrator_give(narrator, full_name, &speaks_of);
    }
}

static Wording start_text(Narrator *narrator, bool is_note) {
    RollDraft *draft = &narrator->draft;
    g_string_truncate(draft->secrets.text, 0);
    g_array_set_size(draft->secrets.marks, 0);
    g_array_set_size(draft->furnishings, 0);
    *draft = (RollDraft){.is_note = is_note,
                         .secrets = {.text = draft->secrets.text, .marks = draft->secrets.marks},
                         .furnishings = draft->furnishings};
    return wording_new();
}

const char *narrate_text_into(Narrator *narrator, const Node *text, GStringChunk *texts) {
    g_auto(Wording) out = start_text(narrator, false);
    expand_text(narrator, text, &out);
    return text ? g_string_chunk_insert(texts, out.text->str) : NULL;
}

const char *narrate_table_into(Narrator *narrator, const char *table, GStringChunk *texts) {
    const Table *found = narrator_find_table(narrator, table);
    if (!found)
        return NULL;
    g_auto(Wording) out = start_text(narrator, false);
    expand_table(narrator, found, &out);
    return g_string_chunk_insert(texts, out.text->str);
}

const char *narrate_text(Narrator *narrator, const Node *text, Graph *graph) {
    return narrate_text_into(narrator, text, graph->texts);
}

const char *narrate_table(Narrator *narrator, const char *table, Graph *graph) {
    return narrate_table_into(narrator, table, graph->texts);
}

static Note keep_wording(Graph *graph, const Wording *wording) {
    return wording->text->len ? graph_keep_note(graph, wording_note(wording)) : (Note){0};
}

static Narration finish_narration(const Narrator *narrator, Wording *out, WordForm form,
                                  Graph *graph) {
    const RollDraft *draft = &narrator->draft;
    if (form == AS_SENTENCE)
        wording_make_sentence(out);
    Narration told = {.text = keep_wording(graph, out),
                      .secret = keep_wording(graph, &draft->secrets),
                      .furnishings = draft->furnishings,
                      .wanders = draft->wanders};
    told.secret.secret = true;
    if (draft->role == NOTE_ENCOUNTER || !told.secret.text)
        told.text.role = draft->role;
    else
        told.secret.role = draft->role;
    graph_keep_catalogue(graph, tables_catalogue(narrator->tables));
    return told;
}

Narration narrate_roll(Narrator *narrator, const char *table, WordForm form, Graph *graph) {
    const Table *found = narrator_find_table(narrator, table);
    g_auto(Wording) out = start_text(narrator, true);
    if (found)
        expand_table(narrator, found, &out);
    return finish_narration(narrator, &out, form, graph);
}

Note narrate_sentence(Narrator *narrator, const Node *text, Graph *graph) {
    g_auto(Wording) out = start_text(narrator, true);
    if (narrator_can_fill(narrator, text))
        expand_text(narrator, text, &out);
    return finish_narration(narrator, &out, AS_SENTENCE, graph).text;
}

Telling narrate_again(Narrator *narrator, Telling telling, Graph *graph, int space) {
    Space *room = space_at(graph, space);
    const RollDraft *draft = &narrator->draft;
    g_auto(Wording) out = start_text(narrator, true);
    narrator_set_depth(narrator, room->floor.level);
    if (telling.entry)
        expand_entry(narrator, telling.entry, &out);
    else // by name, as the first roll may have been in another tone
        expand_table(narrator, narrator_find_table(narrator, telling.table->name->text), &out);
    Narration told = finish_narration(narrator, &out, AS_SENTENCE, graph);
    g_array_append_vals(room->contents.notes, &told.text, told.text.text != NULL);
    g_array_append_vals(room->contents.notes, &told.secret, told.secret.text != NULL);
    telling.text = told.text.text;
    telling.secret = told.secret.text;
    telling.interior_before = room->wish.interior;
    telling.name_before = draft->name ? room->identity.name : NULL;
    FOR_EACH (Furnishing, furnishing, draft->furnishings)
        furnishing->told = telling;
    append_all(room->wish.furnishings, draft->furnishings);
    g_array_append_val(room->wish.tellings, telling);
    room->wish.is_deserted |= draft->is_deserted;
    if (draft->interior && !room->wish.keeps_interior)
        room->wish.interior = draft->interior;
    if (draft->name && !room->wish.keeps_name)
        room->identity.name = narrate_text(narrator, draft->name, graph);
    return telling;
}

void narrate_entry(Narrator *narrator, const Entry *entry, Graph *graph, int space) {
    if (entry->lasting)
        narrate_again(narrator, (Telling){.entry = entry->lasting}, graph, space);
}

void narrate_from(Narrator *narrator, const char *table, Graph *graph, int space) {
    const Table *found = narrator_find_table(narrator, table);
    if (found)
        narrate_again(narrator, (Telling){.table = found}, graph, space);
}

bool narrator_check(const Narrator *narrator, GError **error) {
    return !narrator->overgrown ||
           node_fail(narrator->overgrown, error,
                     "this text grows past the limit of %d characters, or of %d rolls",
                     LIMIT_TEXT_CHARS, MOST_CALLS);
}
