/* The stages of the count suite in the GNU Multiple Precision library, timed from inside.
 *
 *   gmp_stages version
 *   gmp_stages STAGE N         the stage's answer, in decimal
 *   gmp_stages STAGE N RUNS    the nanoseconds that so many runs took
 *
 * The stage "square" squares 3^N.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <gmp.h>

static void by_shift(mpz_t count, unsigned long n) {
    mpz_set_ui(count, 1);
    mpz_mul_2exp(count, count, n);
    mpz_sub_ui(count, count, 1);
}

static void add_a_disk(mpz_t count) {
    mpz_mul_2exp(count, count, 1);
    mpz_add_ui(count, count, 1);
}

static void by_recurrence(mpz_t count, unsigned long n) {
    for (unsigned long disk = 0; disk < n; disk++) add_a_disk(count);
}

static void by_doubling(mpz_t count, unsigned long n) {
    if (n == 0) return;
    mpz_t half;
    mpz_init(half);
    by_doubling(half, n / 2);
    mpz_mul(count, half, half);
    mpz_mul_2exp(half, half, 1);
    mpz_add(count, count, half);
    mpz_clear(half);
    if (n % 2 == 1) add_a_disk(count);
}

enum stage { WHOLE, SHIFT, RECURRENCE, DOUBLING, SQUARE, PRINTING, PARSING, STAGES };
static const char *const names[STAGES] = {
    "whole", "arithmetic", "recurrence", "doubling", "square", "conversion", "parsing",
};

/* A stage, with the number and the digits that it starts from. */
struct job {
    enum stage stage;
    unsigned long n;
    mpz_t number;
    const char *digits;
};

/* Like the Rust libraries, each run makes its answer afresh and frees it. */
static void run(const struct job *job, int shows_answer) {
    mpz_t count;
    char *text = NULL;
    mpz_init(count);
    switch (job->stage) {
    case WHOLE: by_shift(count, job->n); text = mpz_get_str(NULL, 10, count); break;
    case SHIFT: by_shift(count, job->n); break;
    case RECURRENCE: by_recurrence(count, job->n); break;
    case DOUBLING: by_doubling(count, job->n); break;
    case SQUARE: mpz_mul(count, job->number, job->number); break;
    case PRINTING: text = mpz_get_str(NULL, 10, job->number); break;
    case PARSING: mpz_set_str(count, job->digits, 10); break;
    case STAGES: break;
    }
    if (shows_answer) puts(text ? text : mpz_get_str(NULL, 10, count));
    free(text);
    mpz_clear(count);
}

static long long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static int print_time(const struct job *job, unsigned long runs) {
    /* This process is new, and a short stage would notice its cold caches. */
    if (runs > 1) run(job, 0);
    long long start = now();
    for (unsigned long done = 0; done < runs; done++) run(job, 0);
    return printf("%lld\n", now() - start) < 0;
}

int main(int argc, char **argv) {
    if (argc == 2) return puts(gmp_version) == EOF;
    if (argc < 3) return 2;
    struct job job = {.stage = WHOLE, .n = strtoul(argv[2], NULL, 10)};
    while (job.stage < STAGES && strcmp(names[job.stage], argv[1]) != 0) job.stage++;
    if (job.stage == STAGES) return 2;
    mpz_init(job.number);
    if (job.stage == SQUARE) mpz_ui_pow_ui(job.number, 3, job.n);
    if (job.stage == PRINTING || job.stage == PARSING) by_shift(job.number, job.n);
    if (job.stage == PARSING) job.digits = mpz_get_str(NULL, 10, job.number);

    if (argc == 4) return print_time(&job, strtoul(argv[3], NULL, 10));
    run(&job, 1);
    return 0;
}
