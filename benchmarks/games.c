/* The straightforward way: byte ring buffers, card by card, and a Fisher-Yates shuffle for each game.
   Usage: games beggar|war GAMES. Prints the mean number of rounds, under the default rules. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DECK = 52, RING = 64, MAX_ROUNDS = 100000 };

typedef struct {
    uint8_t cards[RING];
    unsigned head, tail;
} Hand;

static inline int empty(const Hand *hand) { return hand->head == hand->tail; }
static inline uint8_t lay(Hand *hand) { return hand->cards[hand->head++ % RING]; }
static inline void put_under(Hand *hand, const uint8_t *cards, int count) {
    for (int i = 0; i < count; i++) hand->cards[hand->tail++ % RING] = cards[i];
}

static uint64_t state = 88172645463325252u;
static inline uint32_t random_below(uint32_t bound) {
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return ((state >> 32) * bound) >> 32;
}

static int beggar(Hand hands[2]) {
    uint8_t pile[DECK];
    int seat = 0, debt = 0, size = 0, rounds = 0;
    while (!empty(&hands[seat]) && rounds < MAX_ROUNDS) {
        uint8_t card = pile[size++] = lay(&hands[seat]);
        if (card > 10) {
            debt = card - 10;
            seat ^= 1;
        } else if (debt == 0) {
            seat ^= 1;
        } else if (--debt == 0) {
            put_under(&hands[seat ^ 1], pile, size);
            size = 0;
            rounds++;
            if (empty(&hands[seat])) return rounds;
            seat ^= 1;
        }
    }
    return rounds + 1;
}

static int war(Hand hands[2]) {
    uint8_t laid[2][DECK];
    int rounds = 0;
    while (!empty(&hands[0]) && !empty(&hands[1]) && rounds < MAX_ROUNDS) {
        int size = 0;
        rounds++;
        do {
            for (int pairs = size ? 2 : 1; pairs > 0; pairs--, size++) {
                if (empty(&hands[0]) || empty(&hands[1])) return rounds;
                laid[0][size] = lay(&hands[0]);
                laid[1][size] = lay(&hands[1]);
            }
        } while (laid[0][size - 1] == laid[1][size - 1]);
        int winner = laid[1][size - 1] > laid[0][size - 1];
        put_under(&hands[winner], laid[winner ^ 1], size);
        put_under(&hands[winner], laid[winner], size);
    }
    return rounds;
}

static int bataille(Hand hands[2]) {
    uint8_t laid[2][DECK];
    int rounds = 0;
    while (!empty(&hands[0]) && !empty(&hands[1]) && rounds < MAX_ROUNDS) {
        int size = 0;
        rounds++;
        do {
            if (empty(&hands[0]) || empty(&hands[1])) return rounds;
            laid[0][size] = lay(&hands[0]);
            laid[1][size] = lay(&hands[1]);
            size++;
        } while (laid[0][size - 1] == laid[1][size - 1]);
        int winner = laid[1][size - 1] > laid[0][size - 1];
        while (size--) {
            put_under(&hands[winner], &laid[winner][size], 1);
            put_under(&hands[winner], &laid[winner ^ 1][size], 1);
        }
    }
    return rounds;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    int is_war = strcmp(argv[1], "war") == 0;
    int is_bataille = strcmp(argv[1], "bataille") == 0;
    long games = atol(argv[2]), rounds = 0;
    uint8_t deck[DECK];
    for (int i = 0; i < DECK; i++) deck[i] = 2 + i / 4;
    for (long game = 0; game < games; game++) {
        for (int i = DECK - 1; i > 0; i--) {
            int j = random_below(i + 1);
            uint8_t card = deck[i];
            deck[i] = deck[j];
            deck[j] = card;
        }
        Hand hands[2] = {{.tail = DECK / 2}, {.tail = DECK / 2}};
        memcpy(hands[0].cards, deck, DECK / 2);
        memcpy(hands[1].cards, deck + DECK / 2, DECK / 2);
        rounds += is_war ? war(hands) : is_bataille ? bataille(hands) : beggar(hands);
    }
    printf("%f\n", (double)rounds / games);
    return 0;
}
