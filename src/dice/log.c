#include "dice/log.h"

RollLog *roll_log_new(void) {
    RollLog *log = g_new(RollLog, 1);
    *log = (RollLog){.rolls = ARRAY_OF(Roll),
                     .texts = g_string_chunk_new(1024),
                     .faces = g_ptr_array_new_with_free_func(g_free)};
    return log;
}

void roll_log_free(RollLog *log) {
    g_array_unref(log->rolls);
    g_string_chunk_free(log->texts);
    g_ptr_array_unref(log->faces);
    g_free(log);
}

static const char *keep(RollLog *log, const char *text) {
    return text ? g_string_chunk_insert_const(log->texts, text) : NULL;
}

void roll_log_add(RollLog *log, Roll roll) {
    int *faces = g_memdup2(roll.faces, roll.face_count * sizeof(int));
    g_ptr_array_add(log->faces, faces);
    roll.faces = faces;
    roll.rule = keep(log, roll.rule);
    roll.subject = keep(log, roll.subject);
    roll.other = keep(log, roll.other);
    roll.result = keep(log, roll.result);
    g_array_append_val(log->rolls, roll);
}
