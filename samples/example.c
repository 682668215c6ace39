// Rolls a tavern and saves it as a picture.
// cc example.c $(pkg-config --cflags --libs rollmap) -o example
#include <rollmap.h>

#include <errno.h>
#include <stdio.h>

static int to_file(void *file, const void *data, size_t size) {
    return fwrite(data, 1, size, file) == size ? 0 : EIO;
}

int main(void) {
    FILE *file = fopen("tavern.png", "wb");
    if (!file) {
        perror("tavern.png");
        return 1;
    }
    rollmap *rm = rollmap_new();
    rollmap_map *map = NULL;
    bool failed = rollmap_begin(rm, "cluster") || rollmap_set(rm, "theme", "tavern") ||
                  rollmap_set(rm, "seed", "7") || rollmap_generate(rm, &map) ||
                  rollmap_write(rm, map, "png", to_file, file);
    if (failed)
        (void)fprintf(stderr, "%s\n", rollmap_error(rm));
    else
        printf("%s has %d rooms\n", rollmap_map_title(map), rollmap_map_count(map, "rooms"));
    rollmap_map_free(map);
    rollmap_free(rm);
    return fclose(file) != 0 || failed;
}
