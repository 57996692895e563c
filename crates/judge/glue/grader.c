/* Gives a C or C++ solution its faceup() and main(). It is compiled as either language.

   A solution's global replaces any library function of the same name for this file too. So it
   calls none that a variable might be named after: no read, write, open, close, dup or exit. */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#if defined __cplusplus && defined MEMO_FLUSH_COUT
#include <iostream>
#define FLUSH_COUT() (std::cout.flush(), std::clog.flush())
#else
#define FLUSH_COUT() ((void)0)
#endif

#include "grader.h"

static FILE *calls, *answers;

/* Moves the judge's pipes out of the solution's way, before any of its constructors runs:
   this file is linked first. */
__attribute__((constructor)) static void connect_to_judge(void) {
    if (calls) return;
    answers = fdopen(fcntl(0, F_DUPFD_CLOEXEC, 100), "r");
    calls = fdopen(fcntl(1, F_DUPFD_CLOEXEC, 100), "w");
    if (!answers || !calls) _exit(1);
    freopen("/dev/null", "r", stdin);
    if (!freopen("/dev/stderr", "w", stdout)) freopen("/dev/null", "w", stdout);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

char faceup(int card) {
    int letter;
    connect_to_judge();
    /* The report shows what was printed in order with the calls. */
    FLUSH_COUT();
    fflush(stdout);
    fprintf(calls, "%d\n", card);
    fflush(calls);
    letter = fgetc(answers);
    if (fgetc(answers) == EOF) _exit(1);
    return (char)letter;
}

int main(void) {
    play();
    return 0;
}
