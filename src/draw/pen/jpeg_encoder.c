// libjpeg reports errors by longjmp, which skips cleanup attributes: nothing between setjmp and
// libjpeg may own memory. Its standard code tables are used, as better ones would need the whole
// picture at once.
#include "draw/pen/jpeg_encoder.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

enum { BUFFER_BYTES = 65536, UNIT_INCH = 1 };

typedef struct {
    const JpegJob *job;
    GError **error;
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr destination;
    jmp_buf escape;
    JSAMPROW row; // libjpeg takes no const one
    JOCTET buffer[BUFFER_BYTES];
} JpegEncoder;

static void on_error(j_common_ptr jpeg) {
    JpegEncoder *encoder = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    fail(encoder->error, ERROR_IO, "libjpeg: %s", message);
    longjmp(encoder->escape, 1);
}

static void on_warning(j_common_ptr jpeg) {
    (void)jpeg;
}

static void empty_buffer(j_compress_ptr jpeg) {
    JpegEncoder *encoder = jpeg->client_data;
    encoder->destination.next_output_byte = encoder->buffer;
    encoder->destination.free_in_buffer = BUFFER_BYTES;
}

static void pass_on(JpegEncoder *encoder, size_t size) {
    if (!encoder->job->write(encoder->job->closure, encoder->buffer, size, encoder->error))
        longjmp(encoder->escape, 1);
}

static boolean on_full_buffer(j_compress_ptr jpeg) {
    pass_on(jpeg->client_data, BUFFER_BYTES);
    empty_buffer(jpeg);
    return TRUE;
}

static void on_end(j_compress_ptr jpeg) {
    pass_on(jpeg->client_data, BUFFER_BYTES - jpeg->dest->free_in_buffer);
}

static void write_header(JpegEncoder *encoder) {
    const JpegJob *job = encoder->job;
    j_compress_ptr jpeg = &encoder->jpeg;
    jpeg_create_compress(jpeg);
    jpeg->dest = &encoder->destination;
    jpeg->image_width = job->size.w;
    jpeg->image_height = job->size.h;
    jpeg->input_components = job->is_grey ? 1 : 3;
    jpeg->in_color_space = job->is_grey ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, job->quality, TRUE);
    if (!job->halves_colour)
        jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    if (job->dots_per_inch > 0) {
        jpeg->density_unit = UNIT_INCH;
        jpeg->X_density = jpeg->Y_density = (UINT16)MIN(job->dots_per_inch, G_MAXUINT16);
    }
    jpeg_start_compress(jpeg, TRUE);
}

static bool write_rows(JpegEncoder *encoder) {
    const JpegJob *job = encoder->job;
    for (int y = 0; y < job->size.h; y++) {
        const uint8_t *row = job->row(job->closure, y, encoder->error);
        if (!row)
            return false;
        memcpy(encoder->row, row, (size_t)job->size.w * encoder->jpeg.input_components);
        jpeg_write_scanlines(&encoder->jpeg, &encoder->row, 1);
    }
    jpeg_finish_compress(&encoder->jpeg);
    return true;
}

static bool write_guarded(JpegEncoder *encoder) {
    if (setjmp(encoder->escape))
        return false;
    write_header(encoder);
    return write_rows(encoder);
}

bool encode_jpeg(const JpegJob *job, GError **error) {
    g_autofree JpegEncoder *encoder = g_new0(JpegEncoder, 1);
    g_autofree JSAMPLE *row = g_malloc_n(job->size.w, 3);
    encoder->job = job;
    encoder->error = error;
    encoder->row = row;
    encoder->jpeg.client_data = encoder;
    encoder->jpeg.err = jpeg_std_error(&encoder->errors);
    encoder->errors.error_exit = on_error;
    encoder->errors.output_message = on_warning;
    encoder->destination = (struct jpeg_destination_mgr){.init_destination = empty_buffer,
                                                         .empty_output_buffer = on_full_buffer,
                                                         .term_destination = on_end};
    bool ok = write_guarded(encoder);
    jpeg_destroy_compress(&encoder->jpeg);
    return ok;
}
