#include <freexl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <errno.h>
#include <unistd.h>

// FreeXL trusts the sizes that a file states, so a damaged one can crash it or make it loop. It therefore runs in a
// child process, with limits on time and memory. Swift cannot fork, which is why this part is C.

/// A file without a name, in memory.
static inline int colletta_memory_file(void) {
    return (int)syscall(SYS_memfd_create, "workbook", 1 /* MFD_CLOEXEC */);
}

static inline void colletta_xls_write_cell(FILE *output, const FreeXL_CellValue *cell) {
    if (cell->type == FREEXL_CELL_INT) {
        fprintf(output, "n%d", cell->value.int_value);
    } else if (cell->type == FREEXL_CELL_DOUBLE) {
        fprintf(output, "n%.17g", cell->value.double_value);
    } else if (cell->type == FREEXL_CELL_NULL || cell->value.text_value == NULL) {
        fputc('t', output);
    } else {
        fprintf(output, "t%s", cell->value.text_value);
    }
    fputc(0, output);
}

static inline int colletta_xls_write_sheets(const char *path, FILE *output) {
    const void *book;
    unsigned int protection, sheets, rows;
    unsigned short columns;
    if (freexl_open(path, &book) != FREEXL_OK) return 1;
    if (freexl_get_info(book, FREEXL_BIFF_PASSWORD, &protection) != FREEXL_OK) return 1;
    if (protection == FREEXL_BIFF_OBFUSCATED) return 1;
    if (freexl_get_info(book, FREEXL_BIFF_SHEET_COUNT, &sheets) != FREEXL_OK) return 1;
    for (unsigned int sheet = 0; sheet < sheets; sheet++) {
        if (freexl_select_active_worksheet(book, sheet) != FREEXL_OK) return 1;
        if (freexl_worksheet_dimensions(book, &rows, &columns) != FREEXL_OK) return 1;
        for (unsigned int row = 0; row < rows; row++) {
            for (unsigned short column = 0; column < columns; column++) {
                FreeXL_CellValue cell;
                if (freexl_get_cell_value(book, row, column, &cell) != FREEXL_OK) return 1;
                colletta_xls_write_cell(output, &cell);
            }
            fwrite("r", 1, 2, output);
        }
        fwrite("s", 1, 2, output);
    }
    return fflush(output) != 0;
}

/// Lets this process have that much more memory than it has mapped now.
static inline void colletta_limit_growth(rlim_t bytes) {
    unsigned long pages = 0;
    FILE *sizes = fopen("/proc/self/statm", "r");
    if (sizes == NULL || fscanf(sizes, "%lu", &pages) != 1) _exit(1);
    rlim_t most = pages * sysconf(_SC_PAGESIZE) + bytes;
    setrlimit(RLIMIT_AS, &(struct rlimit){most, most});
}

/// Writes a workbook's cells to `output` as items that each end in a zero byte, and returns whether all were written.
/// An item is `n` and a number, `t` and a text, `r` for the end of a row, or `s` for the end of a sheet.
static inline _Bool colletta_xls_convert(int workbook, int output, long limit_bytes) {
    pid_t child = fork();
    if (child == 0) {
        char path[40];
        sigset_t none;
        sigemptyset(&none);
        sigprocmask(SIG_SETMASK, &none, NULL);
        for (int number = 1; number < 32; number++) signal(number, SIG_DFL);
        close(STDERR_FILENO);
        alarm(20);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit_bytes, limit_bytes});
        colletta_limit_growth(4 * limit_bytes);
        snprintf(path, sizeof path, "/proc/self/fd/%d", workbook);
        FILE *stream = fdopen(output, "w");
        _exit(stream == NULL || colletta_xls_write_sheets(path, stream));
    }
    int status = 1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {}
    return status == 0;
}
