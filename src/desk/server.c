/* The web server and its guards: the only file that knows HTTP.
 *
 * There is one thread. A request that has arrived whole is set aside, and answered between turns of
 * the server; long work gives the server a turn now and then, so that it can tell of the progress.
 */
#include <microhttpd.h>
#include <sodium.h>
#include <string.h>

#undef TEXT /* which microhttpd.h brings on Windows, and book/db.h has too */

#include "base/embedded.h"
#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "desk/proposals.h"
#include "desk/uploads.h"
#include "desk/visit.h"

enum {
    TURN_MS = 200,
    MOST_CONNECTIONS = 48,
    IDLE_SECONDS = 60,
    PARSER_BYTES = 64 * 1024,
};

struct server {
    struct desk desk;
    struct MHD_Daemon *daemon;
    const char *host; /* "127.0.0.1:PORT" */
    struct caller *waiting;
    const char *stage; /* of the work in hand, or NULL */
    int percent;
};

struct caller {
    struct server *server;
    struct MHD_Connection *connection;
    struct caller *next;
    struct exchange exchange;
    struct MHD_PostProcessor *parser;
    FILE *file; /* the upload that is arriving, or else `text` */
    struct buffer text;
    size_t typed_bytes;
    unsigned refusal; /* a status, or 0 */
};

static const char *const standing_headers[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

static const struct {
    const char *page;
    const char *path;
    const char *type;
} assets[] = {
    {"site.css", "web/site.css", "text/css; charset=utf-8"},
    {"icon.svg", "web/icon.svg", "image/svg+xml"},
    {"desk.css", "web/desk/desk.css", "text/css; charset=utf-8"},
    {"desk.js", "web/desk/desk.js", "text/javascript; charset=utf-8"},
};

struct secret new_secret(void)
{
    unsigned char bytes[SECRET_DIGITS / 2];
    struct secret secret;
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(secret.text, sizeof secret.text, bytes, sizeof bytes);
    return secret;
}

static enum MHD_Result send_answer(struct MHD_Connection *connection, const struct response *answer)
{
    struct arena arena = {0};
    struct MHD_Response *response =
        MHD_create_response_from_buffer(answer->size, (void *)answer->bytes, MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    for (size_t i = 0; i < COUNT_OF(standing_headers); i++)
        MHD_add_response_header(response, standing_headers[i][0], standing_headers[i][1]);
    MHD_add_response_header(response, "Content-Type",
                            text_or(answer->type, "application/octet-stream"));
    if (answer->location)
        MHD_add_response_header(response, "Location", answer->location);
    if (answer->download)
        MHD_add_response_header(response, "Content-Disposition",
                                arena_format(&arena, "attachment; filename*=UTF-8''%s",
                                             address_text(&arena, answer->download)));
    enum MHD_Result result = MHD_queue_response(connection, answer->status, response);
    MHD_destroy_response(response);
    arena_free(&arena);
    return result;
}

static enum MHD_Result send_text(struct MHD_Connection *connection, unsigned status,
                                 const char *text)
{
    return send_answer(connection, &(struct response){.status = status,
                                                      .type = "text/plain; charset=utf-8",
                                                      .bytes = text,
                                                      .size = strlen(text)});
}

static enum MHD_Result refuse(struct MHD_Connection *connection, unsigned status)
{
    return send_text(
        connection, status,
        status == MHD_HTTP_FORBIDDEN
            ? "This desk opens only at the address that Ratebook gave when it last started.\n"
        : status == MHD_HTTP_CONTENT_TOO_LARGE ? "That is more than the desk takes at once. Go "
                                                 "back, and send fewer or smaller files.\n"
        : status == MHD_HTTP_INSUFFICIENT_STORAGE
            ? "The file could not be kept: the disk for temporary files may be full.\n"
        : status == MHD_HTTP_SERVICE_UNAVAILABLE ? "The desk has stopped.\n"
                                                 : "The desk does not understand this request.\n");
}

static const char *header(struct MHD_Connection *connection, const char *name)
{
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

/* The status with which the request is turned away unread, or 0. */
static unsigned guard(const struct server *server, struct MHD_Connection *connection,
                      const char *path, const char *method)
{
    const char *root = server->desk.root;
    const char *origin = header(connection, "Origin");
    bool post = text_equal(method, "POST");
    if (!text_equal(header(connection, "Host"), server->host) || strlen(path) < strlen(root) ||
        sodium_memcmp(path, root, strlen(root)) != 0)
        return MHD_HTTP_FORBIDDEN;
    if (origin ? !text_starts_with(origin, "http://") ||
                     !text_equal(origin + strlen("http://"), server->host)
               : post)
        return MHD_HTTP_FORBIDDEN;
    if (!post && !text_equal(method, "GET") && !text_equal(method, "HEAD"))
        return MHD_HTTP_METHOD_NOT_ALLOWED;
    int64_t length = 0;
    if (header(connection, "Transfer-Encoding") ||
        !number_parse(text_or(header(connection, "Content-Length"), "0"), 0, &length))
        return MHD_HTTP_LENGTH_REQUIRED;
    return length > (post ? MOST_UPLOAD_BYTES + MOST_TYPED_BYTES : 0) ? MHD_HTTP_CONTENT_TOO_LARGE
                                                                      : 0;
}

static void end_upload(struct caller *caller)
{
    if (caller->file && fclose(caller->file) != 0)
        caller->refusal = MHD_HTTP_INSUFFICIENT_STORAGE;
    caller->file = NULL;
}

static void take_upload(struct caller *caller, const char *name, const char *bytes, size_t size,
                        bool begins)
{
    struct uploads *uploads = &caller->exchange.uploads;
    if (begins && uploads->count == MOST_UPLOADS) {
        caller->refusal = MHD_HTTP_CONTENT_TOO_LARGE;
        return;
    }
    if (begins)
        caller->file = upload_begin(&caller->server->desk, name, uploads, &caller->exchange.arena);
    if (caller->file && fwrite(bytes, 1, size, caller->file) == size)
        uploads->items[uploads->count - 1].size += (int64_t)size;
    else
        caller->refusal = MHD_HTTP_INSUFFICIENT_STORAGE;
}

static void take_text(struct caller *caller, const char *name, const char *bytes, size_t size,
                      bool begins)
{
    struct exchange *exchange = &caller->exchange;
    struct form *form = &exchange->form;
    caller->typed_bytes += size + (begins ? strlen(name) : 0);
    if (caller->typed_bytes > MOST_TYPED_BYTES || form->count == MOST_FORM_VALUES) {
        caller->refusal = MHD_HTTP_CONTENT_TOO_LARGE;
        return;
    }
    if (begins || form->count == 0) {
        PUSH(&exchange->arena, form, (struct form_value){arena_text(&exchange->arena, name), ""});
        caller->text = (struct buffer){.arena = &exchange->arena};
    }
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != '\r' && bytes[i] != '\0')
            buffer_add(&caller->text, &bytes[i], 1);
    form->items[form->count - 1].text = buffer_text(&caller->text);
}

static enum MHD_Result take_part(void *context, enum MHD_ValueKind kind, const char *name,
                                 const char *file_name, const char *type, const char *encoding,
                                 const char *bytes, uint64_t offset, size_t size)
{
    (void)kind, (void)type, (void)encoding;
    struct caller *caller = context;
    const struct exchange *exchange = &caller->exchange;
    /* The parser may announce a part with no bytes, and then begin it again. */
    const struct upload *last =
        caller->file ? &exchange->uploads.items[exchange->uploads.count - 1] : NULL;
    bool begins = offset == 0 && !(last && last->size == 0 && text_equal(last->name, file_name));
    if (begins)
        end_upload(caller);
    if (!file_name)
        take_text(caller, text_or(name, ""), bytes, size, begins);
    else if (*file_name)
        take_upload(caller, file_name, bytes, size, begins);
    return caller->refusal ? MHD_NO : MHD_YES;
}

static enum MHD_Result take_argument(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *text)
{
    (void)kind;
    take_text(context, name, text, text ? strlen(text) : 0, true);
    return MHD_YES;
}

/* `path` follows the token: "page", or "2/page" for the list with that key. */
static struct caller *greet(struct server *server, struct MHD_Connection *connection,
                            const char *path, bool post)
{
    struct arena arena = {0};
    struct caller *caller = NEW(&arena, struct caller);
    *caller = (struct caller){.server = server, .connection = connection};
    struct exchange *exchange = &caller->exchange;
    size_t digits = strspn(path, "0123456789");
    int64_t list = 0;
    if (path[digits] == '/' && number_parse(arena_copy(&arena, path, digits), 0, &list))
        path += digits + 1;
    *exchange = (struct exchange){
        .post = post, .list = (uint32_t)MIN(list, UINT32_MAX), .page = arena_text(&arena, path)};
    exchange->arena = arena;
    if (post)
        caller->parser = MHD_create_post_processor(connection, PARSER_BYTES, take_part, caller);
    else
        MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, take_argument, caller);
    if (post && !caller->parser)
        caller->refusal = MHD_HTTP_UNSUPPORTED_MEDIA_TYPE;
    return caller;
}

static void end_body(struct caller *caller)
{
    if (caller->parser && MHD_destroy_post_processor(caller->parser) != MHD_YES && !caller->refusal)
        caller->refusal = MHD_HTTP_BAD_REQUEST;
    caller->parser = NULL;
    end_upload(caller);
}

/* What needs no book is answered at once, even during long work. */
static enum MHD_Result answer_or_set_aside(struct server *server, struct caller *caller)
{
    struct exchange *exchange = &caller->exchange;
    for (size_t i = 0; i < COUNT_OF(assets); i++) {
        if (!text_equal(exchange->page, assets[i].page))
            continue;
        const struct embedded_file *file = embedded_find(assets[i].path);
        exchange->answer = (struct response){
            .status = MHD_HTTP_OK, .type = assets[i].type, .bytes = file->text, .size = file->size};
        return send_answer(caller->connection, &exchange->answer);
    }
    if (text_equal(exchange->page, "progress"))
        return send_text(
            caller->connection, MHD_HTTP_OK,
            server->stage ? arena_format(&exchange->arena, "%d %s", server->percent, server->stage)
                          : "");
    struct caller **end = &server->waiting;
    while (*end)
        end = &(*end)->next;
    *end = caller;
    MHD_suspend_connection(caller->connection);
    return MHD_YES;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *bytes, size_t *size, void **own)
{
    (void)version;
    struct server *server = context;
    struct caller *caller = *own;
    if (!caller) {
        unsigned status = guard(server, connection, path, method);
        if (status)
            return refuse(connection, status);
        *own =
            greet(server, connection, path + strlen(server->desk.root), text_equal(method, "POST"));
        return MHD_YES;
    }
    if (*size > 0) {
        if (!caller->refusal && MHD_post_process(caller->parser, bytes, *size) != MHD_YES &&
            !caller->refusal)
            caller->refusal = MHD_HTTP_BAD_REQUEST;
        *size = 0;
        return MHD_YES;
    }
    end_body(caller);
    if (caller->refusal)
        return refuse(connection, caller->refusal);
    return caller->exchange.answer.status ? send_answer(connection, &caller->exchange.answer)
                                          : answer_or_set_aside(server, caller);
}

static void on_end(void *context, struct MHD_Connection *connection, void **own,
                   enum MHD_RequestTerminationCode why)
{
    (void)context, (void)connection, (void)why;
    struct caller *caller = *own;
    if (!caller)
        return;
    end_body(caller);
    uploads_remove(&caller->exchange.uploads);
    struct arena arena = caller->exchange.arena;
    arena_free(&arena);
    *own = NULL;
}

static void on_progress(void *context, const char *stage, int percent)
{
    struct server *server = context;
    server->stage = stage;
    server->percent = percent;
    MHD_run(server->daemon);
}

static void answer_waiting(struct server *server)
{
    struct desk *desk = &server->desk;
    while (server->waiting) {
        struct caller *caller = server->waiting;
        desk->progress = (struct progress){.listener = on_progress, .context = server};
        if (desk->stopping || system_interrupted())
            caller->refusal = MHD_HTTP_SERVICE_UNAVAILABLE;
        else
            desk_answer(desk, &caller->exchange);
        server->stage = NULL;
        server->waiting = caller->next;
        MHD_resume_connection(caller->connection);
    }
}

/* The page that says goodbye has yet to be sent, and to fetch its style. */
static void linger(struct server *server)
{
    for (int64_t end = system_milliseconds() + 2 * (int64_t)TURN_MS; system_milliseconds() < end;) {
        MHD_run_wait(server->daemon, TURN_MS);
        answer_waiting(server);
    }
}

static bool serve(struct server *server, struct error *err)
{
    struct desk *desk = &server->desk;
    struct listener listener;
    if (!system_listen(desk->request->port, &listener, err))
        return false;
    server->host = arena_format(&desk->arena, "127.0.0.1:%u", listener.port);
    server->daemon = MHD_start_daemon(
        MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, server, MHD_OPTION_LISTEN_SOCKET,
        (MHD_socket)listener.socket, MHD_OPTION_NOTIFY_COMPLETED, on_end, server,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!server->daemon)
        return FAIL(err, "the desk's web server could not be started");
    desk->request->ready(desk->request->context,
                         arena_format(&desk->arena, "http://%s%s", server->host, desk->root));
    while (!system_interrupted() && !desk->stopping) {
        MHD_run_wait(server->daemon, TURN_MS);
        answer_waiting(server);
    }
    if (desk->stopping)
        linger(server);
    MHD_stop_daemon(server->daemon);
    return true;
}

bool desk_run(const struct desk_request *request, struct error *err)
{
    struct server server = {.desk.request = request};
    struct desk *desk = &server.desk;
    bool has_book = request->book && system_path_info(request->book).kind != PATH_MISSING;
    if (sodium_init() < 0)
        return FAIL(err, "the system gives no random numbers for the desk's address");
    desk->root = arena_format(&desk->arena, "/%s/", new_secret().text);
    if (!has_book || desk_turn_to(desk, request->book, err))
        desk->scratch = system_make_private_folder(&desk->arena, err);
    bool done = desk->scratch && serve(&server, err);
    proposals_forget(desk, NULL);
    if (desk->scratch)
        remove_folder(desk->scratch);
    messages_free(&desk->news);
    arena_free(&desk->arena);
    return done;
}
