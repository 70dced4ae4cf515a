// Plays the GBA starter by its keys, and checks what the screen shows.

#include <stdio.h>
#include <string.h>

#include "emulator.h"

#define CHECK(condition) expect(condition, "starter.c:%d: %s", __LINE__, #condition)

// The colours of src/draw.rs in the starter.
enum Color { GRASS = 0x22C9, PLANK = 0x329B, COIN = 0x0B5F, HERO = 0x251C, DAY = 0x7F0F, SUNSET = 0x3A5F };
enum { TILE = 16, COINS = 9, START_X = 18, START_Y = 128 };

static bool shows(int x, int y, enum Color color) {
  uint32_t pixel = screen[y][x];
  return ((pixel >> 3 & 31) | (pixel >> 11 & 31) << 5 | (pixel >> 19 & 31) << 10) == color;
}

// Whether the top left corner of the hero's picture is here on the screen.
static bool hero_is_at(int x, int y) {
  int left = WIDTH, top = HEIGHT;
  for (int row = 0; row < HEIGHT; row++) {
    for (int column = 0; column < WIDTH; column++) {
      if (!shows(column, row, HERO)) continue;
      if (column < left) left = column;
      if (row < top) top = row;
    }
  }
  if (left != x || top != y) fprintf(stderr, "the hero is at %d, %d\n", left, top);
  return left == x && top == y;
}

// Counts the row of collected coins at the top of the screen.
static int score(void) {
  int coins = 0;
  while (shows(10 * coins + 8, 10, COIN)) coins++;
  return coins;
}

static void hold(enum Keys keys, int frames) {
  for (; frames > 0; frames--) run_frame(keys);
}

// Holds keys, and then waits for the screen to catch up.
static void play(enum Keys keys, int frames) {
  hold(keys, frames);
  hold(NONE, 3);
}

// Jumps to the right, onto something two tiles higher.
static void climb(void) {
  play(A | RIGHT, 29);
}

static void drop(void) {
  hold(DOWN, 1);
  hold(NONE, 40);
}

int main(int count, char** arguments) {
  static Picture first, midway;
  expect(count == 3, "usage: starter ROM SCREENSHOT");
  boot(arguments[1]);
  hold(NONE, 60);
  memcpy(first, screen, sizeof screen);
  CHECK(hero_is_at(START_X, START_Y) && score() == 0);
  CHECK(shows(120, 8, DAY) && shows(0, 9 * TILE, GRASS) && shows(7 * TILE, 5 * TILE, PLANK));
  CHECK(shows(3 * TILE + 8, 8 * TILE + 10, COIN));

  // The level's edge and a block each stop the hero flush.
  play(LEFT, 30);
  CHECK(hero_is_at(0, START_Y));
  play(RIGHT, 60);
  CHECK(hero_is_at(5 * TILE - 12, START_Y) && score() == 1 && shows(3 * TILE + 8, 8 * TILE + 10, DAY));

  // From here the route is timed in frames, so a game that drops frames misses its jumps.
  climb();
  climb();
  play(RIGHT, 30);
  CHECK(hero_is_at(WIDTH / 2 - 6, 4 * TILE) && score() == 2);
  memcpy(midway, screen, sizeof screen);
  save_pictures(arguments[2], first, midway);
  climb();
  play(RIGHT, 30);
  CHECK(hero_is_at(WIDTH / 2 - 6, 2 * TILE) && score() == 4);
  drop();
  play(LEFT, 28);
  CHECK(hero_is_at(WIDTH / 2 - 6, START_Y) && score() == 6);
  play(RIGHT, 70);
  climb();
  climb();
  play(RIGHT, 30);
  climb();
  CHECK(score() == COINS - 1 && shows(120, 8, DAY));
  drop();
  play(LEFT, 10);
  CHECK(score() == COINS && shows(120, 8, SUNSET));

  // A pit sends the hero back to the start with its coins, and Start begins a new game.
  hold(LEFT, 40);
  hold(NONE, 40);
  CHECK(hero_is_at(START_X, START_Y) && score() == COINS);
  play(START, 5);
  CHECK(memcmp(first, screen, sizeof screen) == 0);
  printf("the GBA starter was played to its end, with all %d coins\n", COINS);
}
