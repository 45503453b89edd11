// Linked with one program: prints the number of the first line of standard input that it gets
// wrong, or nothing. A line is ten dice and their answer. A crash or a hang counts as wrong.
#include <csignal>
#include <cstdio>
#include <sys/time.h>
#include <unistd.h>

int run(const int *dice);

static int line;

static void fail(int) {
    dprintf(1, "%d", line);
    _exit(0);
}

int main() {
    static char spare_stack[1 << 16];
    stack_t stack = {spare_stack, 0, sizeof spare_stack};
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = fail;
    action.sa_flags = SA_ONSTACK;
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGVTALRM};
    for (int signal : signals) sigaction(signal, &action, nullptr);

    for (int row[11];; line++) {
        for (int &value : row)
            if (scanf("%d", &value) != 1) return 0;
        // Of processor time, so that a busy machine fails nothing. The programs take under 1 ms.
        itimerval limit = {{0, 0}, {0, 250000}};
        setitimer(ITIMER_VIRTUAL, &limit, nullptr);
        if (run(row) != row[10]) fail(0);
    }
}
