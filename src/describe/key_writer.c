#include "describe/key_writer.h"

#include <string.h>

void say_again(const KeyWriter *writer, Secrecy secrecy, const char *text) {
    KeySentence sentence = {.text = g_strdup(text), .secret = secrecy == SECRET};
    g_array_append_val(writer->entry->sentences, sentence);
}

void say(const KeyWriter *writer, Secrecy secrecy, const char *text) {
    FOR_EACH (const KeySentence, said, writer->entry->sentences)
        if (strcmp(said->text, text) == 0)
            return;
    say_again(writer, secrecy, text);
}

void say_filled(const KeyWriter *writer, Secrecy secrecy, const char *form, const Blank *blanks) {
    g_autofree char *sentence = phrase_fill(form, blanks);
    say(writer, secrecy, sentence);
}
