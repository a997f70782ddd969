#include <curl/curl.h>

// Swift cannot call variadic functions.
static inline CURLcode colletta_curl_set_text(CURL *curl, CURLoption option, const char *value) {
    return curl_easy_setopt(curl, option, value);
}

static inline CURLcode colletta_curl_set_number(CURL *curl, CURLoption option, long value) {
    return curl_easy_setopt(curl, option, value);
}

static inline CURLcode colletta_curl_set_pointer(CURL *curl, CURLoption option, void *value) {
    return curl_easy_setopt(curl, option, value);
}

static inline CURLcode colletta_curl_set_reader(CURL *curl, curl_read_callback reader) {
    return curl_easy_setopt(curl, CURLOPT_READFUNCTION, reader);
}

static inline CURLcode colletta_curl_set_writer(CURL *curl, curl_write_callback writer) {
    return curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, writer);
}

static inline CURLcode colletta_curl_set_socket_opener(CURL *curl, curl_opensocket_callback opener) {
    return curl_easy_setopt(curl, CURLOPT_OPENSOCKETFUNCTION, opener);
}

// Also for a curl_off_t, which is a long on every 64-bit Linux.
static inline long colletta_curl_get_number(CURL *curl, CURLINFO info) {
    long value = 0;
    curl_easy_getinfo(curl, info, &value);
    return value;
}

static inline const char *colletta_curl_get_text(CURL *curl, CURLINFO info) {
    const char *value = NULL;
    curl_easy_getinfo(curl, info, &value);
    return value;
}

static inline const char *colletta_curl_get_header(CURL *curl, const char *name) {
    struct curl_header *header = NULL;
    return curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value : NULL;
}

// The address runs on past the end of the struct, so Swift must not copy it.
static inline const struct sockaddr *colletta_curl_address(const struct curl_sockaddr *target) { return &target->addr; }
