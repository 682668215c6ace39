#include "format/svg_path.h"

#include "base/array.h"
#include "draw/outline/box.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

// A curve's handle may be this many grains from its place, if that spares writing it. The curve
// itself then strays by less than half as much.
static const double HANDLE_SLACK = 1.3;
// A quarter of a circle has handles this many radii long.
static const double QUARTER_HANDLE = 0.5523;

// In tenths of a unit, so that relative steps add up without drift.
typedef struct {
    long x, y;
} Tenths;

// M and L have one point, C three and Z none. They are in tenths, and not yet rounded.
typedef struct {
    char command;
    Vec points[3];
} PathStep;

typedef struct {
    GString *out;
    long grain; // the tenths that numbers are rounded to
    Tenths at, start;
    Vec exact;     // where `at` would be without rounding
    Tenths handle; // the last of the last curve
    char last_command;
    bool has_point; // in the last number, so that another point starts the next
    bool is_move_pending;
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

void svg_append_matrix(GString *out, const cairo_matrix_t *matrix, int digits) {
    const double numbers[] = {matrix->xx, matrix->yx, matrix->xy, matrix->yy};
    const char format[] = {'%', '.', (char)('0' + digits), 'g', '\0'};
    g_string_append(out, " transform=\"matrix(");
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        char text[G_ASCII_DTOSTR_BUF_SIZE] = "0";
        if (fabs(numbers[i]) >= 1e-6)
            g_ascii_formatd(text, sizeof text, format, fabs(numbers[i]));
        g_string_append(out, numbers[i] <= -1e-6 ? "-" : "");
        g_string_append(out, text + g_str_has_prefix(text, "0."));
        g_string_append_c(out, ' ');
    }
    svg_append_number(out, matrix->x0);
    g_string_append_c(out, ' ');
    svg_append_number(out, matrix->y0);
    g_string_append(out, ")\"");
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
    bool is_implied = (command == writer->last_command && !strchr("Mmz", command)) ||
                      (command == 'l' && writer->last_command == 'm');
    if (!is_implied)
        g_string_append_c(writer->out, command);
    for (int i = 0; i < count; i++) {
        bool is_parted = values[i] < 0 || (writer->has_point && values[i] > 0 && values[i] < 10);
        if ((i > 0 || is_implied) && !is_parted)
            g_string_append_c(writer->out, ' ');
        append_tenths(writer->out, values[i]);
        writer->has_point = values[i] % 10 != 0;
    }
    writer->last_command = command;
}

static Tenths rounded(const PathWriter *writer, Vec point) {
    return (Tenths){writer->grain * lround(point.x / (double)writer->grain),
                    writer->grain * lround(point.y / (double)writer->grain)};
}

// Writes points as seen from where the pen is, and goes to the last.
static void write_points(PathWriter *writer, char command, const Vec *points, int count) {
    long values[6] = {0};
    Tenths point = writer->at;
    for (size_t i = 0; i < (size_t)count; i++) {
        writer->handle = i ? point : writer->handle;
        point = rounded(writer, points[i]);
        values[2 * i] = point.x - writer->at.x;
        values[2 * i + 1] = point.y - writer->at.y;
    }
    if (command != 'l' || (values[0] && values[1]))
        write_step(writer, command, values, 2 * count);
    else if (values[0] || values[1])
        write_step(writer, values[0] ? 'h' : 'v', values[0] ? values : values + 1, 1);
    writer->at = point;
    writer->exact = points[count - 1];
}

// A move is written only once something is drawn from it: cairo adds one after every Z.
static void flush_move(PathWriter *writer) {
    if (!writer->is_move_pending)
        return;
    write_points(writer, writer->last_command ? 'm' : 'M', (Vec[]){writer->exact}, 1);
    writer->start = writer->at;
    writer->is_move_pending = false;
}

static bool is_near(Vec one, Vec other, double slack) {
    return fabs(one.x - other.x) <= slack && fabs(one.y - other.y) <= slack;
}

// After a curve of its own kind, a curve's first handle is by default the mirror of the last.
static void write_curve(PathWriter *writer, const Vec points[3]) {
    double slack = HANDLE_SLACK * (double)writer->grain;
    Tenths mirror = {2 * writer->at.x - writer->handle.x, 2 * writer->at.y - writer->handle.y};
    Vec implied = {(double)mirror.x, (double)mirror.y};
    // cairo raises a font's quadratic curves to cubic ones. Both handles then point at one place.
    Vec from_start = vec_between(writer->exact, points[0], 1.5);
    Vec from_end = vec_between(points[2], points[1], 1.5);
    Vec apex = vec_between(from_start, from_end, 0.5);
    char last = writer->last_command;
    if (!is_near(from_start, from_end, slack)) {
        bool is_smooth = (last == 'c' || last == 's') && is_near(implied, points[0], slack);
        write_points(writer, is_smooth ? 's' : 'c', points + is_smooth, 3 - is_smooth);
    } else if ((last == 'q' || last == 't') && is_near(implied, apex, slack)) {
        write_points(writer, 't', &points[2], 1);
        writer->handle = mirror;
    } else {
        write_points(writer, 'q', (Vec[]){apex, points[2]}, 2);
    }
}

// Whether two curves make half a circle, which bulges clockwise or not.
static bool is_half_circle(Vec from, const PathStep curves[2], bool is_clockwise) {
    static const Vec POINTS[] = {{-1, QUARTER_HANDLE},
                                 {-QUARTER_HANDLE, 1},
                                 {0, 1},
                                 {QUARTER_HANDLE, 1},
                                 {1, QUARTER_HANDLE}};
    static const double LEAST_RADIUS = 12; // in tenths; more than the radius that is written
    Vec centre = vec_between(from, curves[1].points[2], 0.5);
    Vec along = {centre.x - from.x, centre.y - from.y};
    Vec aside = is_clockwise ? (Vec){along.y, -along.x} : (Vec){-along.y, along.x};
    for (int i = 0; i < COUNT_OF(POINTS); i++) {
        Vec wanted = {centre.x + POINTS[i].x * along.x + POINTS[i].y * aside.x,
                      centre.y + POINTS[i].x * along.y + POINTS[i].y * aside.y};
        if (!is_near(wanted, curves[i / 3].points[i % 3], 1))
            return false;
    }
    return hypot(along.x, along.y) >= LEAST_RADIUS;
}

// SVG enlarges a radius that is too small until the arc is half a circle, so 1 serves for all.
static bool write_half_circle(PathWriter *writer, const PathStep curves[2]) {
    for (long is_clockwise = 0; is_clockwise < 2; is_clockwise++) {
        if (curves[1].command != 'C' || !is_half_circle(writer->exact, curves, is_clockwise))
            continue;
        Tenths end = rounded(writer, curves[1].points[2]);
        const long values[] = {
            10, 10, 0, 0, 10 * is_clockwise, end.x - writer->at.x, end.y - writer->at.y};
        write_step(writer, 'a', values, COUNT_OF(values));
        writer->at = end;
        writer->exact = curves[1].points[2];
        return true;
    }
    return false;
}

static void write_steps(GString *out, const GArray *steps, long grain) {
    PathWriter writer = {.out = out, .grain = grain};
    for (int i = 0; i < length_of(steps); i++) {
        const PathStep *step = &AT(steps, PathStep, i);
        if (step->command == 'M') {
            writer.exact = step->points[0];
            writer.is_move_pending = true;
        } else if (step->command != 'Z') {
            flush_move(&writer);
            if (step->command == 'L')
                write_points(&writer, 'l', step->points, 1);
            else if (i + 1 < length_of(steps) && write_half_circle(&writer, step))
                i++;
            else
                write_curve(&writer, step->points);
        } else if (!writer.is_move_pending) {
            write_step(&writer, 'z', NULL, 0);
            writer.at = writer.start;
        }
    }
}

void svg_append_path(GString *out, const char *data, const cairo_matrix_t *transform) {
    g_autoptr(GArray) steps = g_array_sized_new(FALSE, FALSE, sizeof(PathStep), 16);
    while (*data) {
        PathStep step = {.command = *data++};
        int count = step.command == 'C' ? 3 : step.command == 'M' || step.command == 'L';
        for (int i = 0; i < count; i++) {
            double point[2] = {0};
            read_numbers(&data, point, 2);
            cairo_matrix_transform_point(transform, &point[0], &point[1]);
            step.points[i] = (Vec){10 * point[0], 10 * point[1]};
        }
        if (count || step.command == 'Z')
            g_array_append_val(steps, step);
    }
    write_steps(out, steps, 1);
}

void svg_append_outline(GString *out, const cairo_path_t *path, double scale) {
    static const char COMMANDS[] = {[CAIRO_PATH_MOVE_TO] = 'M',
                                    [CAIRO_PATH_LINE_TO] = 'L',
                                    [CAIRO_PATH_CURVE_TO] = 'C',
                                    [CAIRO_PATH_CLOSE_PATH] = 'Z'};
    g_autoptr(GArray) steps = ARRAY_OF(PathStep);
    for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
        const cairo_path_data_t *data = &path->data[at];
        PathStep step = {.command = COMMANDS[data->header.type]};
        for (int i = 0; i < MIN(data->header.length - 1, 3); i++)
            step.points[i] =
                (Vec){10 * scale * data[i + 1].point.x, 10 * scale * data[i + 1].point.y};
        g_array_append_val(steps, step);
    }
    write_steps(out, steps, 10);
}
