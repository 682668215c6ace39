#include "prop/group.h"

#include <math.h>

enum { MOST_LAID_PIECES = 400 };

typedef struct {
    const PropGroup *group;
    Vec size;
    bool is_neat;
    Random *random;
    GArray *laid;
} GroupLayout;

// From -reach to reach, in hundredths of it.
static double stray(const GroupLayout *layout, double reach) {
    return layout->is_neat || reach == 0 ? 0
                                         : reach * random_between(layout->random, -100, 100) / 100;
}

static void add_piece(const GroupLayout *layout, const GroupPiece *piece, LaidPiece laid) {
    for (int side = 0; side <= (piece->mirrors || !isnan(piece->halves)); side++) {
        bool is_missing = !layout->is_neat && piece->percent < 100 &&
                          !random_percent(layout->random, (int)piece->percent);
        if (is_missing || layout->laid->len == MOST_LAID_PIECES)
            continue;
        LaidPiece copy = laid;
        if (!layout->is_neat && piece->choice_count > 1)
            copy.prop = piece->choices[random_below(layout->random, piece->choice_count)];
        copy.size = (Vec){
            laid.size.x > 0 && copy.prop->stretches[AXIS_X] ? laid.size.x : copy.prop->size.x,
            laid.size.y > 0 && copy.prop->stretches[AXIS_Y] ? laid.size.y : copy.prop->size.y};
        copy.at.x = (side ? -laid.at.x : laid.at.x) + stray(layout, piece->jitter);
        copy.at.y += stray(layout, piece->jitter);
        copy.angle = (side ? -laid.angle : laid.angle) + stray(layout, piece->vary);
        g_array_append_val(layout->laid, copy);
    }
}

// Each faces the spot that they stand round.
static void add_ring(const GroupLayout *layout, const GroupPiece *piece, LaidPiece laid) {
    int count = (int)piece->ring[0];
    for (int i = 0; i < count; i++) {
        LaidPiece seat = laid;
        seat.angle = laid.angle + 360.0 * i / count;
        Vec out = vec_turn((Vec){0, -piece->ring[1]}, seat.angle);
        seat.at = (Vec){laid.at.x + out.x, laid.at.y + out.y};
        add_piece(layout, piece, seat);
    }
    if (count == 0)
        add_piece(layout, piece, laid);
}

static Vec place_of(const GroupLayout *layout, const GroupPiece *piece) {
    Vec half = {layout->size.x / 2, layout->size.y / 2};
    Vec at = piece->at;
    if (piece->from_left || piece->from_right)
        at.x = piece->from_left ? at.x - half.x : half.x - at.x;
    if (piece->from_front)
        at.y = half.y - at.y;
    else if (piece->from_back || layout->group->place < PLACE_CENTRE)
        at.y -= half.y;
    return at;
}

static void add_line(const GroupLayout *layout, const GroupPiece *piece) {
    static const double LEAST_LENGTH = 0.4;
    LaidPiece laid = {.prop = piece->choices[0],
                      .at = place_of(layout, piece),
                      .angle = piece->angle,
                      .height = piece->height,
                      .is_dressing = piece->is_dressing || piece->height > 0};
    if (layout->is_neat)
        laid.prop = piece->choices[random_below(layout->random, piece->choice_count)];
    // A piece that is turned sideways lies with its width down the group's depth.
    bool is_sideways = lround(piece->angle / 90) % 2 != 0;
    Vec length = {isnan(piece->span) ? 0 : fmax(layout->size.x - piece->span, LEAST_LENGTH),
                  isnan(piece->deep) ? 0 : fmax(layout->size.y - piece->deep, LEAST_LENGTH)};
    if (!isnan(piece->halves)) {
        length.x = fmax((layout->size.x - piece->halves) / 2 - 0.05, LEAST_LENGTH);
        laid.at.x = (piece->halves + length.x) / 2;
    }
    laid.size = is_sideways ? (Vec){length.y, length.x} : length;
    int across = piece->every > 0
                     ? MAX((int)((layout->size.x - 2 * piece->margin) / piece->every + 0.01), 1)
                     : 1;
    int down = piece->rows > 0
                   ? MAX((int)((layout->size.y / 2 - 0.25 - laid.at.y) / piece->rows) + 1, 1)
                   : 1;
    for (int i = 0; i < across * down && layout->laid->len < MOST_LAID_PIECES; i++) {
        LaidPiece copy = laid;
        int row = i / across;
        copy.at.x += (i % across - (across - 1) / 2.0) * piece->every;
        copy.at.y += row * piece->rows;
        add_ring(layout, piece, copy);
    }
}

GArray *group_lay_out(const PropGroup *group, Size size, bool is_neat, Random *random) {
    GroupLayout layout = {.group = group,
                          .size = {size.w, size.h},
                          .is_neat = is_neat,
                          .random = random,
                          .laid = ARRAY_OF(LaidPiece)};
    FOR_EACH (const GroupPiece, piece, group->pieces)
        add_line(&layout, piece);
    return layout.laid;
}

bool group_has_at_wall(const PropGroup *group, Symbol symbol) {
    FOR_EACH (const GroupPiece, piece, group->pieces)
        if (piece->choices[0]->has_symbol && piece->choices[0]->symbol == symbol)
            return group->place < PLACE_CENTRE;
    return false;
}
