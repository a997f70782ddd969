#include <microhttpd.h>

// Swift cannot call variadic functions.
static inline struct MHD_Daemon *colletta_mhd_start(
    int listening_socket, unsigned connection_limit, size_t connection_bytes, unsigned idle_seconds, void *server,
    MHD_NotifyConnectionCallback notice,
    void *(*begin)(void *, const char *, struct MHD_Connection *), MHD_AccessHandlerCallback receive,
    MHD_RequestCompletedCallback complete) {
    return MHD_start_daemon(
        MHD_USE_EPOLL_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME | MHD_USE_TURBO, 0, NULL, NULL, receive, server,
        MHD_OPTION_LISTEN_SOCKET, listening_socket, MHD_OPTION_CONNECTION_LIMIT, connection_limit,
        MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds, MHD_OPTION_URI_LOG_CALLBACK, begin, server,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, connection_bytes, MHD_OPTION_NOTIFY_CONNECTION, notice, server,
        MHD_OPTION_NOTIFY_COMPLETED, complete, server, MHD_OPTION_END);
}

static inline const struct sockaddr *colletta_mhd_peer(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    return info ? info->client_addr : NULL;
}

static inline int colletta_mhd_socket(struct MHD_Connection *connection) {
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD);
    return info ? info->connect_fd : -1;
}

// Whether Swift sees the SOCK_ constants depends on which C module happens to include their header first.
static const int colletta_socket_stream = SOCK_STREAM;
static const int colletta_socket_close_on_exec = SOCK_CLOEXEC;
static const int colletta_socket_nonblocking = SOCK_NONBLOCK;
