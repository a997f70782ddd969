// Preloaded ahead of power.c, it turns a program into one that never syncs.

int fsync(int descriptor) {
    (void)descriptor;
    return 0;
}

int fdatasync(int descriptor) {
    (void)descriptor;
    return 0;
}
