// Preloaded into a program, it notes each write and each sync on one file system, for power.py to replay.
//
// POWER_DISK              a folder on that file system
// POWER_NOTES             the folder for the notes, one file for each thread
// POWER_STALL             while this file exists, no sync ends
// POWER_SYNC_MICROSECONDS how long a sync takes
//
// What goes past it, such as a mapped file or stdio, never counts as synced.

#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

enum kind { WRITE, FILE_SYNC, FOLDER_SYNC };

// Its content follows it: the bytes of a write, or the names in a folder.
struct note {
    // When a write had ended, or before a sync began. So a sync comes after just the writes that it covers.
    int64_t nanoseconds;
    int64_t kind;
    int64_t inode;
    // A write's offset, or the size of a synced file.
    int64_t position;
    int64_t content_bytes;
};

static dev_t disk;
static const char *notes;
static const char *stall;
static useconds_t sync_microseconds;

static void require(int holds, const char *what) {
    if (!holds) {
        perror(what);
        abort();
    }
}

__attribute__((constructor)) static void read_settings(void) {
    struct stat status;
    require(stat(getenv("POWER_DISK"), &status) == 0, "POWER_DISK");
    disk = status.st_dev;
    // PostgreSQL writes its processes' titles over the environment.
    notes = strdup(getenv("POWER_NOTES"));
    stall = strdup(getenv("POWER_STALL"));
    sync_microseconds = atoi(getenv("POWER_SYNC_MICROSECONDS"));
}

static int64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

static int is_on_disk(int descriptor, struct stat *status) {
    return fstat(descriptor, status) == 0 && status->st_dev == disk;
}

// It keeps no descriptor, since the program may fork, or close those that it does not know.
static void append(struct note note, const void *content) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%d.%d", notes, geteuid(), gettid());
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    require(descriptor >= 0, path);
    struct iovec parts[] = {{&note, sizeof note}, {(void *)content, note.content_bytes}};
    require(syscall(SYS_writev, descriptor, parts, 2) == (long)sizeof note + note.content_bytes, path);
    close(descriptor);
}

// Each name as "INODE TYPE NAME", ended by a zero byte. The caller frees it.
static char *list_folder(int descriptor, size_t *bytes) {
    char *listing;
    FILE *stream = open_memstream(&listing, bytes);
    DIR *folder = fdopendir(openat(descriptor, ".", O_RDONLY | O_CLOEXEC));
    require(stream && folder, "listing a folder");
    for (struct dirent *entry; (entry = readdir(folder));) {
        char type = entry->d_type == DT_DIR ? 'd' : 'f';
        fprintf(stream, "%ju %c %s%c", (uintmax_t)entry->d_ino, type, entry->d_name, 0);
    }
    closedir(folder);
    fclose(stream);
    return listing;
}

static int noted_sync(long call, int descriptor) {
    struct note note = {.nanoseconds = now(), .kind = FILE_SYNC};
    struct stat status;
    if (!is_on_disk(descriptor, &status)) {
        return syscall(call, descriptor);
    }
    note.inode = status.st_ino;
    note.position = status.st_size;
    char *listing = NULL;
    if (S_ISDIR(status.st_mode)) {
        size_t bytes;
        listing = list_folder(descriptor, &bytes);
        note.kind = FOLDER_SYNC;
        note.content_bytes = bytes;
    }
    if (sync_microseconds) {
        usleep(sync_microseconds);
    }
    while (access(stall, F_OK) == 0) {
        usleep(1000);
    }
    int result = syscall(call, descriptor);
    if (result == 0) {
        append(note, listing);
    }
    free(listing);
    return result;
}

// An offset of -1 stands for the descriptor's own.
static ssize_t noted_write(int descriptor, const struct iovec *parts, int count, off_t offset) {
    ssize_t written = offset < 0 ? syscall(SYS_writev, descriptor, parts, count)
                                 : syscall(SYS_pwritev, descriptor, parts, count, offset, 0L);
    struct stat status;
    if (written <= 0 || !is_on_disk(descriptor, &status)) {
        return written;
    }
    int error = errno;
    off_t position = offset < 0 ? lseek(descriptor, 0, SEEK_CUR) - written : offset;
    for (size_t left = written; left > 0; parts++) {
        size_t bytes = parts->iov_len < left ? parts->iov_len : left;
        append((struct note){now(), WRITE, status.st_ino, position, bytes}, parts->iov_base);
        position += bytes;
        left -= bytes;
    }
    if (fcntl(descriptor, F_GETFL) & O_DSYNC) {
        noted_sync(SYS_fdatasync, descriptor);
    }
    errno = error;
    return written;
}

int fsync(int descriptor) {
    return noted_sync(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) {
    return noted_sync(SYS_fdatasync, descriptor);
}

ssize_t write(int descriptor, const void *content, size_t bytes) {
    return noted_write(descriptor, &(struct iovec){(void *)content, bytes}, 1, -1);
}

ssize_t pwrite(int descriptor, const void *content, size_t bytes, off_t offset) {
    return noted_write(descriptor, &(struct iovec){(void *)content, bytes}, 1, offset);
}

ssize_t writev(int descriptor, const struct iovec *parts, int count) {
    return noted_write(descriptor, parts, count, -1);
}

ssize_t pwritev(int descriptor, const struct iovec *parts, int count, off_t offset) {
    return noted_write(descriptor, parts, count, offset);
}

ssize_t pwrite64(int, const void *, size_t, off64_t) __attribute__((alias("pwrite")));
ssize_t pwritev64(int, const struct iovec *, int, off64_t) __attribute__((alias("pwritev")));
