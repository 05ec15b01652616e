/* 2^n - 1 in decimal, by the GNU Multiple Precision library. */
#include <stdio.h>
#include <stdlib.h>

#include <gmp.h>

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    mpz_t moves;
    mpz_init_set_ui(moves, 1);
    mpz_mul_2exp(moves, moves, strtoul(argv[1], NULL, 10));
    mpz_sub_ui(moves, moves, 1);
    return puts(mpz_get_str(NULL, 10, moves)) == EOF;
}
