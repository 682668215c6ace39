#include "model/cast.h"

Cast *cast_new(const char *place) {
    Cast *cast = g_new(Cast, 1);
    *cast = (Cast){
        .people = ARRAY_OF(Person), .log = roll_log_new(), .texts = g_string_chunk_new(4096)};
    cast->place = place ? g_string_chunk_insert(cast->texts, place) : NULL;
    return cast;
}

void cast_free(Cast *cast) {
    if (!cast)
        return;
    g_array_unref(cast->people);
    roll_log_free(cast->log);
    g_string_chunk_free(cast->texts);
    g_free(cast);
}
