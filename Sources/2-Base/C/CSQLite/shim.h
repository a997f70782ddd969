#include <sqlite3.h>

// Swift can call neither variadic functions nor macros that cast.
static inline int colletta_sqlite_disable_memory_statistics(void) {
    return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

static inline sqlite3_destructor_type colletta_sqlite_transient(void) { return SQLITE_TRANSIENT; }

// Through SQLite's own descriptor, since closing another one would drop the process's locks on the file.
static inline void colletta_sqlite_sync_database_file(sqlite3 *connection) {
    sqlite3_file *file = 0;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (file && file->pMethods) file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
}
