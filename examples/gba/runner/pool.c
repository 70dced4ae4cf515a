// Plays pool's ROM by its keys. Only a break may drop frames, and this prints what the breaks cost.

#include <stdio.h>
#include <string.h>

#include "emulator.h"

#define CHECK(condition) expect(condition, "pool.c:%d: %s", __LINE__, #condition)

// The words of `STATUS` in src/status.rs.
enum Field { FRAMES, CYCLES, SCORE, ROLLING, X, Y, POWER, SHOTS };
enum { STATUS = 0x02000000, CYCLES_A_FRAME = 280896, GAMES = 10, IVORY = 0xE0E8E8 };

struct Tally {
  int steps, dropped, worst_cycles;
  long long cycles;
};
static struct Tally breaks, others;

static int status(enum Field field) {
  return (int)read_word(STATUS + 4 * field);
}

// Runs steps, however many frames each takes. A break lasts from a game's first shot until the balls rest.
static void play(enum Keys held, int count) {
  for (; count > 0; count--) {
    bool is_break = status(ROLLING) && status(SHOTS) == 1;
    struct Tally* tally = is_break ? &breaks : &others;
    int finished = status(FRAMES), frames = 0;
    for (; frames < 60 && status(FRAMES) == finished; frames++) run_frame(held);
    CHECK(status(FRAMES) == finished + 1);
    expect(is_break || frames == 1, "shot %d dropped a frame: it took %d cycles", status(SHOTS), status(CYCLES));
    tally->steps++;
    tally->dropped += frames - 1;
    tally->cycles += status(CYCLES);
    if (status(CYCLES) > tally->worst_cycles) tally->worst_cycles = status(CYCLES);
  }
}

static void play_by_hand(Picture aiming) {
  CHECK(!status(ROLLING) && status(X) == 66 && status(Y) == 88 && status(POWER) == 100);
  CHECK((screen[88][66] & 0xF8F8F8) == IVORY);
  play(DOWN, 10);
  CHECK(status(POWER) == 90);
  play(RIGHT, 15);
  play(NONE, 2);
  memcpy(aiming, screen, sizeof screen);
  play(A, 1);
  play(NONE, 10);
  CHECK(status(ROLLING) && status(X) > 120 && status(Y) > 88);
  for (int step = 0; step < 400 && status(ROLLING); step++) play(NONE, 1);
  CHECK(!status(ROLLING) && status(SHOTS) == 1);
  // A whole turn at the cue's top speed, which repaints the most.
  play(LEFT | UP, 180);
}

static void report(const char* name, const struct Tally* tally) {
  printf("%s: %d steps, %d frames dropped; mean %lld cycles, worst %d\n", name, tally->steps, tally->dropped,
         tally->cycles / tally->steps, tally->worst_cycles);
}

int main(int count, char** arguments) {
  static Picture aiming, later;
  expect(count == 3, "usage: pool ROM SCREENSHOT");
  boot(arguments[1]);
  for (int frame = 0; frame < 20; frame++) run_frame(NONE);
  play_by_hand(aiming);

  play(L, 1);
  int games = 0, best_score = 0;
  for (int step = 0; step < 20000 * GAMES && games < GAMES; step++) {
    int shots = status(SHOTS);
    if (games == 0 && shots == 3 && !status(ROLLING)) memcpy(later, screen, sizeof screen);
    play(NONE, 1);
    games += status(SHOTS) < shots;
    if (status(SCORE) > best_score) best_score = status(SCORE);
  }
  save_pictures(arguments[2], aiming, later);
  CHECK(games == GAMES && best_score >= 1000);
  report("pool, outside the breaks", &others);
  report("pool's breaks", &breaks);
}
