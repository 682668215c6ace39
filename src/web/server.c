// A thread for each connection. The guards run before a request's body is read.
#include "web/server.h"

#include "web/guards.h"
#include "web/httpd.h"
#include "web/routes.h"

#include <arpa/inet.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum {
    IDLE_SECONDS = 30,
    HEADER_BYTES = 64 << 10,
    FORM_BUFFER_BYTES = 16 << 10,
    MOST_FIELDS = 200
};

struct Server {
    Httpd httpd;
    struct MHD_Daemon *daemon;
    Routes *routes;
    char *host, *address;
    bool is_private;
};

typedef struct {
    HttpRequest request;
    struct MHD_PostProcessor *form; // NULL where the body is one file
    size_t body_bytes;
    bool is_broken;
} Exchange;

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

static enum MHD_Result add_query_field(void *closure, enum MHD_ValueKind kind, const char *name,
                                       const char *value) {
    (void)kind;
    Exchange *exchange = closure;
    Field field = {.name = g_strdup(name), .value = value ? g_string_new(value) : NULL};
    g_array_append_val(exchange->request.fields, field);
    return MHD_YES;
}

static enum MHD_Result add_upload(void *closure, enum MHD_ValueKind kind, const char *name,
                                  const char *file_name, const char *type, const char *encoding,
                                  const char *data, uint64_t offset, size_t size) {
    (void)kind;
    (void)type;
    (void)encoding;
    GArray *fields = ((Exchange *)closure)->request.fields;
    if (!name || fields->len > MOST_FIELDS)
        return MHD_NO;
    if (offset == 0 || fields->len == 0 ||
        !g_array_index(fields, Field, fields->len - 1).file_name) {
        Field field = {.name = g_strdup(name),
                       .file_name =
                           g_utf8_make_valid(file_name && *file_name ? file_name : name, -1),
                       .value = g_string_new(NULL)};
        g_array_append_val(fields, field);
    }
    g_string_append_len(g_array_index(fields, Field, fields->len - 1).value, data, (gssize)size);
    return MHD_YES;
}

static enum MHD_Result send_reply(const Httpd *httpd, struct MHD_Connection *connection,
                                  const Reply *reply) {
    struct MHD_Response *response = httpd->create_response_from_buffer(
        reply->body->len, reply->body->str, MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    httpd->add_response_header(response, "Content-Type", reply->type);
    httpd->add_response_header(response, "X-Content-Type-Options", "nosniff");
    httpd->add_response_header(response, "Cache-Control", "no-cache");
    httpd->add_response_header(
        response, "Content-Security-Policy",
        "default-src 'self'; img-src 'self' blob: data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'");
    for (guint i = 0; i < reply->headers->len; i += 2)
        httpd->add_response_header(response, reply->headers->pdata[i],
                                   reply->headers->pdata[i + 1]);
    enum MHD_Result result = httpd->queue_response(connection, reply->status, response);
    httpd->destroy_response(response);
    return result;
}

static bool check_size(guint64 bytes, Reply *reply) {
    return bytes <= MOST_BODY_BYTES ||
           refuse(reply, HTTP_TOO_LARGE, "this passes the limit here of %d MiB for a request",
                  MOST_BODY_BYTES >> 20);
}

static const char *header_of(const Server *server, struct MHD_Connection *connection,
                             const char *name) {
    return server->httpd.lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static bool admit(const Server *server, struct MHD_Connection *connection, const char *path,
                  const char *method, Reply *reply) {
    const char *host = header_of(server, connection, "Host");
    const char *length = header_of(server, connection, "Content-Length");
    const char *routes = header_of(server, connection, "Sec-Fetch-Site");
    if (!is_own_host(host, server->host, server->is_private))
        return refuse(reply, HTTP_FORBIDDEN, "this server answers only at its own address, %s",
                      server->address);
    if (!is_own_origin(header_of(server, connection, "Origin"), host) ||
        (routes && g_str_has_suffix(routes, "-site") && strcmp(path, "/") != 0))
        return refuse(reply, HTTP_FORBIDDEN, "this server answers only its own page");
    if (!g_strv_contains((const char *const[]){"GET", "HEAD", "POST", NULL}, method))
        return refuse(reply, HTTP_BAD_METHOD, "use GET or POST");
    return check_size(length ? g_ascii_strtoull(length, NULL, 10) : 0, reply);
}

static Exchange *exchange_new(const Server *server, struct MHD_Connection *connection) {
    Exchange *exchange = g_new0(Exchange, 1);
    exchange->request.fields = fields_new();
    server->httpd.get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_query_field,
                                        exchange);
    const char *type = header_of(server, connection, "Content-Type");
    if (type && g_str_has_prefix(type, "multipart/form-data"))
        exchange->is_broken = !(exchange->form = server->httpd.create_post_processor(
                                    connection, FORM_BUFFER_BYTES, add_upload, exchange));
    return exchange;
}

static void receive(const Server *server, Exchange *exchange, const char *data, size_t size) {
    size_t offset = exchange->body_bytes;
    exchange->body_bytes += size;
    if (exchange->body_bytes > MOST_BODY_BYTES || exchange->is_broken)
        return;
    exchange->is_broken =
        MHD_YES != (exchange->form ? server->httpd.post_process(exchange->form, data, size)
                                   : add_upload(exchange, MHD_POSTDATA_KIND, "file", NULL, NULL,
                                                NULL, data, offset, size));
}

static enum MHD_Result on_request(void *closure, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *data, size_t *size, void **state) {
    const Server *server = closure;
    Exchange *exchange = *state;
    g_auto(Reply) reply = reply_new();
    if (!exchange && admit(server, connection, path, method, &reply)) {
        *state = exchange_new(server, connection);
        return MHD_YES;
    }
    if (exchange && *size) {
        receive(server, exchange, data, *size);
        *size = 0;
        return MHD_YES;
    }
    if (exchange && check_size(exchange->body_bytes, &reply) &&
        (!exchange->is_broken || refuse(&reply, HTTP_BAD_REQUEST, "the uploaded form is broken"))) {
        Client client = client_on(
            server->httpd.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)
                ->connect_fd,
            strcmp(version, MHD_HTTP_VERSION_1_0) != 0);
        exchange->request.client = &client;
        exchange->request.path = path;
        routes_answer(server->routes, &exchange->request, &reply);
    }
    return send_reply(&server->httpd, connection, &reply);
}

static void on_completed(void *closure, struct MHD_Connection *connection, void **state,
                         enum MHD_RequestTerminationCode code) {
    (void)connection;
    (void)code;
    Exchange *exchange = g_steal_pointer(state);
    if (exchange && exchange->form)
        ((const Server *)closure)->httpd.destroy_post_processor(exchange->form);
    if (exchange)
        g_array_unref(exchange->request.fields);
    g_free(exchange);
}

// Returns the socket, or -1.
static int listen_at(Server *server, int port, GError **error) {
    Address address = {.v6 = {.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)port)}};
    bool is_v6 = inet_pton(AF_INET6, server->host, &address.v6.sin6_addr) == 1;
    if (!is_v6)
        address.v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    if (!is_v6 &&
        inet_pton(AF_INET, strcmp(server->host, "localhost") == 0 ? "127.0.0.1" : server->host,
                  &address.v4.sin_addr) != 1) {
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    "--host takes an address in digits, such as 127.0.0.1 or 0.0.0.0");
        return -1;
    }
    server->is_private = is_v6 ? IN6_IS_ADDR_LOOPBACK(&address.v6.sin6_addr)
                               : ntohl(address.v4.sin_addr.s_addr) >> 24 == 127;
    socklen_t size = is_v6 ? sizeof address.v6 : sizeof address.v4;
    int file = socket(address.any.sa_family, SOCK_STREAM, 0);
    if (file < 0 || setsockopt(file, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(file, &address.any, size) != 0 || listen(file, SOMAXCONN) != 0 ||
        getsockname(file, &address.any, &size) != 0) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                    "cannot listen at %s, port %d: %s; try another --port", server->host, port,
                    g_strerror(errno));
        if (file >= 0)
            close(file);
        return -1;
    }
    server->address = g_strdup_printf(is_v6 ? "http://[%s]:%d/" : "http://%s:%d/", server->host,
                                      ntohs(is_v6 ? address.v6.sin6_port : address.v4.sin_port));
    return file;
}

Server *server_start(const char *host, int port, GError **error) {
    Server *server = g_new0(Server, 1);
    server->host = g_strdup(host);
    server->routes = routes_new();
    int file = httpd_load(&server->httpd, error) ? listen_at(server, port, error) : -1;
    if (file >= 0)
        server->daemon = server->httpd.start_daemon(
            MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO |
                MHD_USE_ITC,
            0, NULL, NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET, file,
            MHD_OPTION_NOTIFY_COMPLETED, on_completed, server, MHD_OPTION_CONNECTION_LIMIT,
            (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADER_BYTES, MHD_OPTION_END);
    if (file >= 0 && !server->daemon)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "libmicrohttpd did not start");
    if (!server->daemon)
        g_clear_pointer(&server, server_stop);
    return server;
}

void server_stop(Server *server) {
    if (server->daemon)
        server->httpd.stop_daemon(server->daemon);
    routes_free(server->routes);
    g_free(server->host);
    g_free(server->address);
    g_free(server);
}

const char *server_address(const Server *server) {
    return server->address;
}

bool server_is_private(const Server *server) {
    return server->is_private;
}
