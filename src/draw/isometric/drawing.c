#include "draw/isometric/drawing.h"

#include "draw/outline/polygon.h"

typedef enum { PATH_PAINTED, PATH_CLIP, PATH_CLIP_END, PATH_FIGURE } PathRole;

typedef struct {
    PathRole role;
    PathLook look;
    int first_part, part_count;
    Box box; // for a figure, its origin
} DrawnPath;

typedef struct {
    int first_point, point_count;
    Box box;
} PathPart;

struct Drawing {
    GArray *paths;  // of DrawnPath
    GArray *parts;  // of PathPart
    GArray *points; // of Vec
};

Drawing *drawing_new(void) {
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){ARRAY_OF(DrawnPath), ARRAY_OF(PathPart), ARRAY_OF(Vec)};
    return drawing;
}

void drawing_free(Drawing *drawing) {
    if (!drawing)
        return;
    g_array_unref(drawing->paths);
    g_array_unref(drawing->parts);
    g_array_unref(drawing->points);
    g_free(drawing);
}

static void start_path(Drawing *drawing, DrawnPath path) {
    path.first_part = length_of(drawing->parts);
    g_array_append_val(drawing->paths, path);
}

void drawing_start(Drawing *drawing, PathLook look) {
    start_path(drawing, (DrawnPath){.look = look});
}

void drawing_start_clip(Drawing *drawing) {
    start_path(drawing, (DrawnPath){.role = PATH_CLIP, .look.is_filled = true});
}

void drawing_end_clip(Drawing *drawing) {
    start_path(drawing, (DrawnPath){.role = PATH_CLIP_END});
}

void drawing_start_figure(Drawing *drawing, Vec origin) {
    start_path(drawing, (DrawnPath){.role = PATH_FIGURE, .box = box_around(origin, 0, 0)});
}

void drawing_add(Drawing *drawing, const Vec *points, int count) {
    if (count < 2)
        return;
    DrawnPath *path = &AT(drawing->paths, DrawnPath, drawing->paths->len - 1);
    PathPart part = {length_of(drawing->points), count,
                     box_grow(box_of_points(points, count), path->look.weight + 0.02)};
    path->box = path->part_count++ ? box_union(path->box, part.box) : part.box;
    g_array_append_val(drawing->parts, part);
    g_array_append_vals(drawing->points, points, count);
    for (int i = 0; i < count && path->look.is_rough; i++)
        AT(drawing->points, Vec, part.first_point + i) = vec_snap(points[i]);
}

void drawing_add_line(Drawing *drawing, Vec from, Vec to) {
    drawing_add(drawing, (Vec[]){from, to}, 2);
}

void drawing_add_oval(Drawing *drawing, Box box) {
    enum { MOST_CORNERS = 24 };
    Vec corners[MOST_CORNERS + 1];
    int count = CLAMP(8 + (int)(30 * box.w), 8, MOST_CORNERS);
    for (int i = 0; i <= count; i++) {
        Vec ray = vec_at_angle(2 * G_PI * i / count, 0.5);
        corners[i] = (Vec){box.x + box.w * (0.5 + ray.x), box.y + box.h * (0.5 + ray.y)};
    }
    drawing_add(drawing, corners, count + 1);
}

void drawing_path(Drawing *drawing, PathLook look, const Vec *points, int count) {
    drawing_start(drawing, look);
    drawing_add(drawing, points, count);
}

void drawing_shift(Drawing *drawing, Vec by) {
    FOR_EACH (DrawnPath, path, drawing->paths)
        path->box = box_shift(path->box, by);
    FOR_EACH (PathPart, part, drawing->parts)
        part->box = box_shift(part->box, by);
    FOR_EACH (Vec, point, drawing->points)
        *point = vec_towards(*point, by, 1);
}

Box drawing_box(const Drawing *drawing) {
    Box box = {0};
    FOR_EACH (const DrawnPath, path, drawing->paths)
        if (path->role == PATH_PAINTED && path->part_count)
            box = box.w > 0 ? box_union(box, path->box) : path->box;
    return box;
}

static void trace(cairo_t *cr, const Drawing *drawing, const DrawnPath *path, Box visible) {
    for (int i = 0; i < path->part_count; i++) {
        const PathPart *part = &AT(drawing->parts, PathPart, path->first_part + i);
        if (!box_overlaps(part->box, visible))
            continue;
        cairo_new_sub_path(cr);
        for (int j = 0; j < part->point_count; j++) {
            Vec at = AT(drawing->points, Vec, part->first_point + j);
            cairo_line_to(cr, at.x, at.y);
        }
        if (path->look.is_filled)
            cairo_close_path(cr);
    }
}

static void finish(const Pen *pen, const PathLook *look) {
    if (look->is_filled) {
        cairo_set_source_rgba(pen->cr, look->fill.red / 255.0, look->fill.green / 255.0,
                              look->fill.blue / 255.0, 1 - look->transparency);
        cairo_fill_preserve(pen->cr);
    }
    if (look->weight > 0) {
        pen_use(pen, look->line);
        cairo_set_line_width(pen->cr, look->weight);
        cairo_set_dash(pen->cr, (double[]){0.07, 0.06}, look->is_dashed ? 2 : 0, 0);
        cairo_stroke(pen->cr);
    }
    cairo_new_path(pen->cr);
}

static void mark_figure(const Pen *pen, Vec origin) {
    cairo_matrix_t before;
    cairo_get_matrix(pen->cr, &before);
    cairo_translate(pen->cr, origin.x, origin.y);
    pen_start_figure(pen);
    cairo_set_matrix(pen->cr, &before);
}

void drawing_paint(const Pen *pen, const Drawing *drawing) {
    Box visible = pen_visible(pen);
    cairo_save(pen->cr);
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    FOR_EACH (const DrawnPath, path, drawing->paths) {
        if (path->role == PATH_CLIP) {
            cairo_save(pen->cr);
            trace(pen->cr, drawing, path, visible);
            pen_clip(pen);
        } else if (path->role == PATH_CLIP_END) {
            cairo_restore(pen->cr);
        } else if (path->role == PATH_FIGURE) {
            mark_figure(pen, (Vec){path->box.x, path->box.y});
        } else if (path->part_count && box_overlaps(path->box, visible)) {
            trace(pen->cr, drawing, path, visible);
            finish(pen, &path->look);
        }
    }
    cairo_restore(pen->cr);
}
