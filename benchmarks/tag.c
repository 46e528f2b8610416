/* Tag Deal by one running offset and tables for quotient and remainder.
   Usage: tag PLAYERS CARDS MAX_DEALS. Prints the deals made and the last dealer. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    int64_t players = atoll(argv[1]), cards = atoll(argv[2]), max_deals = atoll(argv[3]);
    int32_t *quotient = malloc((players + cards) * sizeof *quotient);
    int32_t *remainder = malloc((players + cards) * sizeof *remainder);
    int64_t *stack = calloc(players, sizeof *stack);
    for (int64_t n = 0; n < players + cards; n++) {
        quotient[n] = n / players;
        remainder[n] = n % players;
    }
    /* A dealer holds stack[dealer] + offset. Seats after the first get a card before the offset first grows. */
    for (int64_t seat = 1; seat < players; seat++) stack[seat] = 1;
    int64_t offset = 0, dealer = 0, deals = 0, hand = cards;
    do {
        stack[dealer] = -offset;
        offset += quotient[dealer + hand];
        dealer = remainder[dealer + hand];
        hand = stack[dealer] + offset;
    } while (++deals < max_deals && hand != cards);
    printf("%lld %lld\n", (long long)deals, (long long)dealer + 1);
    return 0;
}
