#include <sqlite3.h>

// Swift can call neither variadic functions nor macros that cast.
static inline int colletta_sqlite_disable_memory_statistics(void) {
    return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

static inline sqlite3_destructor_type colletta_sqlite_transient(void) { return SQLITE_TRANSIENT; }
