#include "describe/key_contents.h"

#include "base/words.h"
#include "describe/person_words.h"
#include "theme/dungeon_theme.h"

// Applies to what has been said since the entry had `count` sentences.
static void mark_as_detail(const KeyWriter *writer, int count, KeyDetail detail) {
    for (int i = count; i < length_of(writer->entry->sentences); i++)
        AT(writer->entry->sentences, KeySentence, i).detail = detail;
}

// A procedure's reward has riches in its own words, besides any hoard.
static bool is_reward(const KeyWriter *writer) {
    const char *type = space_at(writer->graph, writer->space)->identity.type;
    return g_strcmp0(type, PLOT_NAMES[PLOT_REWARD]) == 0;
}

static void say_note(const KeyWriter *writer, const Note *note) {
    int count = length_of(writer->entry->sentences);
    const char *form =
        note->role ? phrase(writer->phrases, "key.roles.%s", NOTE_ROLE_NAMES[note->role]) : NULL;
    if (note->value && is_reward(writer))
        form = phrase(writer->phrases, "key.more-treasure");
    if (*note->text)
        say_filled(writer, note->secret ? SECRET : PLAIN, form ? form : "{text}",
                   BLANKS({"text", note->text}));
    mark_as_detail(writer, count,
                   note->role == NOTE_CLUE ? KEY_CLUE
                   : note->value           ? KEY_TREASURE
                                           : KEY_NEEDED);
}

static const GArray *notes_of(const KeyWriter *writer) {
    return space_at(writer->graph, writer->space)->contents.notes;
}

static bool is_on_trap(const Note *note, const Link *link) {
    return note->role == NOTE_TRAP && g_strcmp0(note->about, link->id) == 0;
}

// A trap's sign and effect stand at one end of its way, and the other end points there.
void say_trap_of(const KeyWriter *writer, const Link *link) {
    bool is_told = false;
    FOR_EACH (const Note, note, notes_of(writer)) {
        if (is_on_trap(note, link))
            say_note(writer, note);
        is_told |= is_on_trap(note, link);
    }
    if (is_told || !link->way.trapped || !link_is_inner(link))
        return;
    const Space *other = space_at(writer->graph, link_other_end(link, writer->space));
    FOR_EACH (const Note, note, other->contents.notes)
        is_told |= is_on_trap(note, link);
    if (is_told && other->identity.number)
        say_filled(writer, SECRET, phrase(writer->phrases, "key.trap-elsewhere"),
                   BLANKS({"number", digits_of(other->identity.number).text}));
}

bool has_note_on_key(const KeyWriter *writer, const Link *link) {
    FOR_EACH (const Note, note, notes_of(writer))
        if (note->role != NOTE_CLUE && g_strcmp0(note->lock, link->id) == 0)
            return true;
    return false;
}

static void say_people(const KeyWriter *writer) {
    FOR_EACH (const Person, person, space_at(writer->graph, writer->space)->contents.people) {
        g_autofree char *words = describe_person(person, writer->phrases);
        g_autoptr(GString) sentence = g_string_new(words);
        make_sentence(sentence);
        say(writer, PLAIN, sentence->str);
        g_autofree char *wish = describe_wish(person, writer->phrases);
        int count = length_of(writer->entry->sentences);
        if (wish)
            say(writer, SECRET, wish);
        mark_as_detail(writer, count, KEY_WISH);
    }
}

static void say_courses(const KeyWriter *writer) {
    g_autoptr(GPtrArray) sentences =
        describe_courses_in(writer->courses, writer->space, false, writer->phrases);
    for (guint i = 0; i < sentences->len; i++)
        say(writer, PLAIN, sentences->pdata[i]);
}

// The plot's foe or a faction's leader, which matters more than the room.
static bool is_about_foe(const KeyWriter *writer, const Note *note) {
    return note->role == NOTE_ENCOUNTER &&
           g_strcmp0(note->about, space_at(writer->graph, writer->space)->identity.id) == 0;
}

// What a party meets or may set off on coming in is told first, and what it may find last.
static bool is_told_early(const KeyWriter *writer, const Note *note) {
    FOR_EACH (const Exit, way_out, writer->exits)
        if (way_out->link != NONE && note->role == NOTE_TRAP &&
            g_strcmp0(note->about, link_of(writer, way_out)->id) == 0)
            return false;
    return note->role != NOTE_TREASURE && note->role != NOTE_CLUE && !note->lock;
}

void say_contents(const KeyWriter *writer) {
    FOR_EACH (const Note, note, notes_of(writer))
        if (is_about_foe(writer, note))
            say_note(writer, note);
    FOR_EACH (const Note, note, notes_of(writer))
        if (is_told_early(writer, note))
            say_note(writer, note);
    say_people(writer);
    say_courses(writer);
}

void say_finds(const KeyWriter *writer) {
    FOR_EACH (const Note, note, notes_of(writer))
        if (!is_told_early(writer, note))
            say_note(writer, note);
}
