// Preloaded into a server, it puts the system's time ahead by the days in the file that CLOCK_DAYS names.
// Uptime and timers stay true, as they do when a real clock is set. libfaketime would shift the timers too.
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static long days_ahead(void) {
    char text[16] = "";
    int file = open(getenv("CLOCK_DAYS"), O_RDONLY | O_CLOEXEC);
    if (file < 0 || read(file, text, sizeof text - 1) < 0) abort();
    close(file);
    return atol(text);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = syscall(SYS_clock_gettime, clock, time);
    if (result == 0 && clock == CLOCK_REALTIME) time->tv_sec += days_ahead() * 86400;
    return result;
}
