#include "draw/isometric/door_signs.h"

static const double SIGN_SIZE = 0.165; // half its height

typedef struct {
    const Easel *easel;
    Vec middle;
} SignPlace;

static void draw_figure(SignPlace place, PathLook look, const Vec *figure, int count) {
    g_autofree Vec *points = g_new(Vec, count);
    for (int i = 0; i < count; i++)
        points[i] = vec_towards(place.middle, figure[i], SIGN_SIZE);
    drawing_path(place.easel->drawing, look, points, count);
}

// A pale rim keeps it clear of the planks behind.
static PathLook look_of_sign(const Palette *palette) {
    return (PathLook){
        .fill = palette->accent, .is_filled = true, .line = palette->floor, .weight = 0.025};
}

static void draw_letter(SignPlace place, bool is_concealed) {
    static const Vec LETTER_S[] = {{0.55, -0.7},  {0.3, -0.98},   {-0.1, -1.05}, {-0.48, -0.85},
                                   {-0.58, -0.5}, {-0.38, -0.18}, {0.38, 0.16},  {0.6, 0.5},
                                   {0.48, 0.86},  {0.08, 1.05},   {-0.34, 0.98}, {-0.6, 0.68}};
    static const Vec LETTER_C[] = {{0.62, -0.7},   {0.3, -1},  {-0.15, -1},
                                   {-0.55, -0.68}, {-0.72, 0}, {-0.55, 0.68},
                                   {-0.15, 1},     {0.3, 1},   {0.62, 0.7}};
    draw_figure(place, look_of_line(place.easel->palette->accent, 0.052),
                is_concealed ? LETTER_C : LETTER_S,
                is_concealed ? COUNT_OF(LETTER_C) : COUNT_OF(LETTER_S));
}

static void draw_padlock(SignPlace place, bool is_heavy) {
    static const Vec SHACKLE[] = {{-0.42, -0.1}, {-0.42, -0.6}, {-0.22, -0.92},
                                  {0.22, -0.92}, {0.42, -0.6},  {0.42, -0.1}};
    static const Vec BODY[] = {{-0.78, -0.2}, {0.78, -0.2}, {0.78, 0.95}, {-0.78, 0.95}};
    const Palette *palette = place.easel->palette;
    for (int rim = 1; rim >= 0; rim--) {
        PathLook look = look_of_line(rim ? palette->floor : palette->accent, rim ? 0.075 : 0.04);
        draw_figure(place, look, SHACKLE, COUNT_OF(SHACKLE));
    }
    if (is_heavy)
        draw_figure(place, look_of_sign(palette),
                    (Vec[]){{-1.75, 0.05}, {1.75, 0.05}, {1.75, 0.7}, {-1.75, 0.7}}, 4);
    draw_figure(place, look_of_sign(palette), BODY, COUNT_OF(BODY));
    draw_figure(place, look_of_line(palette->floor, 0.035), (Vec[]){{0, 0.2}, {0, 0.55}}, 2);
}

static void draw_seal(SignPlace place) {
    enum { POINTS = 16 };
    Vec star[POINTS];
    for (int i = 0; i < POINTS; i++)
        star[i] = vec_at_angle(2 * G_PI * i / POINTS, i % 2 ? 0.72 : 1.2);
    draw_figure(place, look_of_sign(place.easel->palette), star, POINTS);
    drawing_start(place.easel->drawing, look_of_fill(place.easel->palette->floor));
    drawing_add_oval(place.easel->drawing, box_around(place.middle, 0.1, 0.1));
}

static void draw_warning(SignPlace place) {
    PathLook mark = look_of_line(place.easel->palette->floor, 0.036);
    draw_figure(place, look_of_sign(place.easel->palette),
                (Vec[]){{0, -1.25}, {1.25, 0.95}, {-1.25, 0.95}}, 3);
    draw_figure(place, mark, (Vec[]){{0, -0.45}, {0, 0.15}}, 2);
    draw_figure(place, mark, (Vec[]){{0, 0.55}, {0, 0.57}}, 2);
}

// `way` is on paper.
static void draw_arrow(SignPlace place, Vec way) {
    static const Vec ARROW[] = {{-1.3, -0.3}, {0.1, -0.3}, {0.1, -0.85}, {1.4, 0},
                                {0.1, 0.85},  {0.1, 0.3},  {-1.3, 0.3}};

    Vec turned[COUNT_OF(ARROW)];
    for (int i = 0; i < COUNT_OF(ARROW); i++)
        turned[i] = vec_turn(ARROW[i], atan2(way.y, way.x) * 180 / G_PI);
    draw_figure(place, look_of_sign(place.easel->palette), turned, COUNT_OF(turned));
}

// An arrow that goes over an edge, and then straight down.
static void draw_plunge(SignPlace place, Vec way) {
    const Palette *palette = place.easel->palette;
    Vec brink = vec_towards((Vec){0, -0.7}, way, 0.9);
    const Vec shaft[] = {vec_towards(brink, way, -2.2), brink, {brink.x, brink.y + 1}};
    for (int rim = 1; rim >= 0; rim--)
        draw_figure(place, look_of_line(rim ? palette->floor : palette->accent, rim ? 0.1 : 0.06),
                    shaft, COUNT_OF(shaft));
    draw_figure(place, look_of_sign(palette),
                (Vec[]){{brink.x - 0.8, brink.y + 0.8},
                        {brink.x + 0.8, brink.y + 0.8},
                        {brink.x, brink.y + 2}},
                3);
}

// Several stand one above the other.
void draw_door_signs(const Easel *easel, const Stamp *door, Vec middle) {
    static const double PITCH = 2.25 * SIGN_SIZE;
    Way way = door->way;
    bool is_concealed = door->symbol == SYMBOL_CONCEALED;
    int count = (way.secret || is_concealed) + (way.lock != LOCK_NONE) + way.trapped + way.one_way;
    SignPlace place = {easel, {middle.x, middle.y - PITCH * (count - 1) / 2}};
    if (way.secret || is_concealed) {
        draw_letter(place, is_concealed);
        place.middle.y += PITCH;
    }
    if (way.trapped) {
        draw_warning(place);
        place.middle.y += PITCH;
    }
    if (way.lock == LOCK_SEALED)
        draw_seal(place);
    else if (way.lock != LOCK_NONE)
        draw_padlock(place, way.lock == LOCK_HEAVY);
    place.middle.y += way.lock != LOCK_NONE ? PITCH : 0;
    Vec heading = project_at(side_heading(door->facing), 0);
    if (way.one_way)
        draw_arrow(place, heading);
    if (door->symbol == SYMBOL_DROP)
        draw_plunge(place, heading);
}
