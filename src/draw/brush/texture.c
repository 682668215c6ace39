#include "draw/brush/texture.h"

#include "dice/random.h"
#include "draw/brush/pixel_lanes.h"

// A table has smaller copies, for pictures whose pixels are larger than its samples.
enum { TABLE_SIDE = 512, TABLE_SIZES = 6 };

typedef struct {
    SoftField blotches[TABLE_SIZES], grain[TABLE_SIZES];
} TextureTables;

// The cells after which a texture's first copy repeats. The second is larger by the golden ratio,
// which keeps their repeats apart for longest.
static const double PERIODS[TEXTURE_COUNT] = {
    [TEXTURE_GRAIN] = 6.2, [TEXTURE_FINE] = 7.3, [TEXTURE_BROAD] = 32.9};
static const double GOLDEN_RATIO = 1.6180339887;

static SoftField table_new(int side) {
    return (SoftField){.samples = {0, 0, side, side},
                       .repeats = true,
                       .values = g_new0(float, (size_t)side *(size_t)side)};
}

static float white_noise(size_t index, size_t octave) {
    return (float)(hash_mix(index * 8 + octave) >> 40) / (1 << 23) - 1;
}

// Each octave is white noise, blurred and brought to its strength.
static SoftField make_blotches(void) {
    static const struct {
        int radius;
        double strength;
    } OCTAVES[] = {{7, 0.095}, {3, 0.055}, {1, 0.022}};
    SoftField sum = table_new(TABLE_SIDE);
    g_auto(SoftField) octave = table_new(TABLE_SIDE);
    size_t count = soft_field_size(&sum);
    for (size_t i = 0; i < G_N_ELEMENTS(OCTAVES); i++) {
        for (size_t j = 0; j < count; j++)
            octave.values[j] = white_noise(j, i);
        soft_field_blur(&octave, OCTAVES[i].radius);
        double squares = 0;
        for (size_t j = 0; j < count; j++)
            squares += (double)(octave.values[j] * octave.values[j]);
        float scale = (float)(OCTAVES[i].strength / sqrt(squares / (double)count));
        for (size_t j = 0; j < count; j++)
            sum.values[j] += scale * octave.values[j];
    }
    return sum;
}

// Stone flakes off in layers, which leaves a small step where the blotches pass zero.
static float flaked(float height) {
    return 1.25F * height + 0.06F * CLAMP(height * 20, -0.5F, 0.5F);
}

static SoftField make_grain(const SoftField *blotches) {
    SoftField grain = table_new(TABLE_SIDE);
    FOR_CELLS (at, grain.samples) {
        float here = *soft_field_at(blotches, at);
        float nearer_light =
            *soft_field_at(blotches, (Point){(at.x + TABLE_SIDE - 1) % TABLE_SIDE,
                                             (at.y + TABLE_SIDE - 1) % TABLE_SIDE});
        *soft_field_at(&grain, at) =
            0.26F * here + 1.15F * (flaked(here) - flaked(nearer_light)) +
            0.035F * white_noise((size_t)at.y * TABLE_SIDE + (size_t)at.x, 7);
    }
    return grain;
}

static SoftField halved(const SoftField *table) {
    SoftField half = table_new(table->samples.w / 2);
    FOR_CELLS (at, table->samples)
        *soft_field_at(&half, (Point){at.x / 2, at.y / 2}) += *soft_field_at(table, at) / 4;
    return half;
}

// They are made when first wanted, never change, and last as long as the program.
static const TextureTables *texture_tables(void) {
    static TextureTables tables;
    static gsize is_made;
    if (g_once_init_enter(&is_made)) {
        tables.blotches[0] = make_blotches();
        tables.grain[0] = make_grain(&tables.blotches[0]);
        for (int i = 1; i < TABLE_SIZES; i++) {
            tables.blotches[i] = halved(&tables.blotches[i - 1]);
            tables.grain[i] = halved(&tables.grain[i - 1]);
        }
        g_once_init_leave(&is_made, 1);
    }
    return &tables;
}

// The copies start at different places, or they would match near 0,0.
static SoftField copy_for(Texture texture, int copy, double cell_pixels) {
    const SoftField *sizes =
        texture == TEXTURE_GRAIN ? texture_tables()->grain : texture_tables()->blotches;
    double period = PERIODS[texture] * (copy ? GOLDEN_RATIO : 1);
    int size = 0;
    while (size + 1 < TABLE_SIZES && sizes[size].samples.w > 1.4 * period * cell_pixels)
        size++;
    SoftField field = sizes[size];
    field.per_cell = field.samples.w / period;
    field.samples.x = (2 * (int)texture + copy) * field.samples.w / 8;
    field.samples.y = 3 * field.samples.x;
    return field;
}

void texture_fill(Texture texture, TilePixels tile, float *values) {
    const SoftField copies[] = {copy_for(texture, 0, tile.cell_pixels),
                                copy_for(texture, 1, tile.cell_pixels)};
    g_auto(FieldReader) first = field_reader_new(&copies[0], tile);
    g_auto(FieldReader) second = field_reader_new(&copies[1], tile);
    for (int y = 0; y < tile.height; y++, values += tile.width) {
        const float *one = field_reader_row(&first, y);
        const float *other = field_reader_row(&second, y);
        for (int x = 0; x < tile.width; x += LANES)
            floats_put(&values[x], 0.75F * floats_at(&one[x]) + 0.65F * floats_at(&other[x]));
    }
}
