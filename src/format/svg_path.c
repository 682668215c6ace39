#include "format/svg_path.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

// In tenths of a unit, so that relative steps add up without drift.
typedef struct {
    long x, y;
} Tenths;

typedef struct {
    GString *out;
    Tenths at, start;
    char last_command;
    bool has_started, is_move_pending;
    Tenths pending;
    long grain; // the tenths that numbers are rounded to
} PathWriter;

static void append_tenths(GString *out, long tenths) {
    char digits[24];
    size_t first = sizeof digits;
    long rest = labs(tenths);
    if (rest % 10) {
        digits[--first] = (char)('0' + rest % 10);
        digits[--first] = '.';
    }
    for (rest /= 10; rest || first == sizeof digits; rest /= 10)
        digits[--first] = (char)('0' + rest % 10);
    if (tenths < 0)
        digits[--first] = '-';
    g_string_append_len(out, digits + first, (gssize)(sizeof digits - first));
}

void svg_append_number(GString *out, double number) {
    append_tenths(out, lround(10 * number));
}

// cairo writes plain decimals, which this reads several times faster than strtod.
static double read_number(const char **cursor) {
    const char *text = *cursor;
    bool is_negative = *text == '-';
    double digits = 0;
    double scale = 1;
    for (text += is_negative; g_ascii_isdigit(*text); text++)
        digits = 10 * digits + (*text - '0');
    for (text += *text == '.'; g_ascii_isdigit(*text); text++) {
        digits = 10 * digits + (*text - '0');
        scale *= 10;
    }
    *cursor = text;
    return (is_negative ? -digits : digits) / scale;
}

static int read_numbers(const char **cursor, double *numbers, int most) {
    int count = 0;
    while (count < most && **cursor) {
        if (g_ascii_isdigit(**cursor) || **cursor == '-')
            numbers[count++] = read_number(cursor);
        else
            (*cursor)++;
    }
    return count;
}

int svg_read_numbers(const char *text, double *numbers, int most) {
    return read_numbers(&text, numbers, most);
}

static void write_step(PathWriter *writer, char command, const long *values, int count) {
    bool is_repeat = command == writer->last_command && !strchr("Mmz", command);
    if (!is_repeat)
        g_string_append_c(writer->out, command);
    for (int i = 0; i < count; i++) {
        if ((i > 0 || is_repeat) && values[i] >= 0)
            g_string_append_c(writer->out, ' ');
        append_tenths(writer->out, values[i]);
    }
    writer->last_command = command;
}

// A move is written only once something is drawn from it: cairo adds one after every Z.
static void flush_move(PathWriter *writer) {
    if (!writer->is_move_pending)
        return;
    Tenths from = writer->has_started ? writer->at : (Tenths){0, 0};
    long step[] = {writer->pending.x - from.x, writer->pending.y - from.y};
    write_step(writer, writer->has_started ? 'm' : 'M', step, 2);
    writer->at = writer->start = writer->pending;
    writer->has_started = true;
    writer->is_move_pending = false;
}

// cairo raises a font's quadratic curves to cubic ones. Both handles then point at one place.
static bool lower_to_quadratic(long steps[6], long grain) {
    long from_start[2];
    for (int i = 0; i < 2; i++) {
        long from_end = 3 * steps[2 + i] - steps[4 + i];
        from_start[i] = 3 * steps[i];
        if (labs(from_start[i] - from_end) > 4 * grain)
            return false;
        from_start[i] = grain * lround((double)(from_start[i] + from_end) / (double)(4 * grain));
    }
    long quadratic[] = {from_start[0], from_start[1], steps[4], steps[5]};
    memcpy(steps, quadratic, sizeof quadratic);
    return true;
}

static void write_segment(PathWriter *writer, const Tenths *points, int count) {
    flush_move(writer);
    long steps[6] = {0};
    for (size_t i = 0; i < (size_t)count; i++) {
        steps[2 * i] = points[i].x - writer->at.x;
        steps[2 * i + 1] = points[i].y - writer->at.y;
    }
    if (count == 3 && lower_to_quadratic(steps, writer->grain))
        write_step(writer, 'q', steps, 4);
    else if (count == 3)
        write_step(writer, 'c', steps, 6);
    else if (steps[0] && steps[1])
        write_step(writer, 'l', steps, 2);
    else if (steps[0] || steps[1])
        write_step(writer, steps[0] ? 'h' : 'v', steps[0] ? steps : steps + 1, 1);
    writer->at = points[count - 1];
}

// Takes as many points as the command has: M and L one, C three, Z none.
static void follow(PathWriter *writer, char command, const Tenths *points, int count) {
    if (command == 'M') {
        writer->pending = points[0];
        writer->is_move_pending = true;
    } else if (count) {
        write_segment(writer, points, count);
    } else if (command == 'Z' && !writer->is_move_pending) {
        write_step(writer, 'z', NULL, 0);
        writer->at = writer->start;
    }
}

void svg_append_path(GString *out, const char *data, const cairo_matrix_t *transform) {
    PathWriter writer = {.out = out, .grain = 1};
    while (*data) {
        char command = *data++;
        int count = command == 'C' ? 3 : command == 'M' || command == 'L';
        Tenths points[3] = {{0}};
        for (int i = 0; i < count; i++) {
            double point[2] = {0};
            read_numbers(&data, point, 2);
            cairo_matrix_transform_point(transform, &point[0], &point[1]);
            points[i] = (Tenths){lround(10 * point[0]), lround(10 * point[1])};
        }
        follow(&writer, command, points, count);
    }
}

void svg_append_outline(GString *out, const cairo_path_t *path, double scale) {
    static const char COMMANDS[] = {[CAIRO_PATH_MOVE_TO] = 'M',
                                    [CAIRO_PATH_LINE_TO] = 'L',
                                    [CAIRO_PATH_CURVE_TO] = 'C',
                                    [CAIRO_PATH_CLOSE_PATH] = 'Z'};
    PathWriter writer = {.out = out, .grain = 10};
    for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
        const cairo_path_data_t *step = &path->data[at];
        int count = MIN(step->header.length - 1, 3);
        Tenths points[3] = {{0}};
        for (int i = 0; i < count; i++)
            points[i] = (Tenths){10 * lround(scale * step[i + 1].point.x),
                                 10 * lround(scale * step[i + 1].point.y)};
        follow(&writer, COMMANDS[step->header.type], points, count);
    }
}
