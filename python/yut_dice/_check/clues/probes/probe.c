/* Writes the log of a rewritten C or C++ program. It is compiled as either. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEAVE = -2, END = -4, CHUNK = 1 << 14 };

static short events[CHUNK][3];
static long kept, count;
static FILE *file;

static short clamped(long long number) {
    return (short)(number > 32767 ? 32767 : number < -32767 ? -32767 : number);
}

static void flush(void) {
    if (file) fwrite(events, sizeof events[0], kept, file), fflush(file);
    kept = 0;
}

void yut_note(int site, long long a, long long b) {
    if (count == YUT_MOST_EVENTS) return;
    events[kept][0] = (short)site, events[kept][1] = clamped(a), events[kept][2] = clamped(b);
    count++;
    if (++kept == CHUNK) flush();
}

void yut_leave(char *frame) { (void)frame, yut_note(LEAVE, 0, 0); }

static void finish(void) {
    /* A signal that came during a write would have us write the same events again. */
    if (kept < CHUNK) yut_note(END, 0, 0), flush();
}

static void finish_and_die(int number) {
    finish();
    signal(number, SIG_DFL);
    raise(number);
}

__attribute__((constructor(101))) static void begin(void) {
    static const int endings[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTERM};
    unsigned n;
    file = fopen("yut-dice.log", "wb");
    atexit(finish);
    for (n = 0; n < sizeof endings / sizeof endings[0]; n++) signal(endings[n], finish_and_die);
}
