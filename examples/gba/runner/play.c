// Plays the games' ROMs by their keys, and checks their state, their pictures and their frame rate.

#include <stdio.h>
#include <string.h>

#include "emulator.h"

#define CHECK(condition) expect(condition, "play.c:%d: %s", __LINE__, #condition)

// The words of `STATUS` in src/status.rs. The last two mean one thing in each game.
enum Field { FRAMES, CYCLES, SCORE, PLAYING, X, Y, PADDLE, LEVEL, LENGTH = PADDLE, GAMES = LEVEL,
             COINS = PADDLE, FALLS = LEVEL };
enum { STATUS = 0x02000000, CYCLES_A_FRAME = 280896 };
enum { WHITE = 0xFFFFFF, PADDLE_COLOR = 0xC0D0F0, HEAD_COLOR = 0x48B068, HERO_COLOR = 0xF85878 };

static int frames, worst_cycles;

static int status(enum Field field) {
  return (int)read_word(STATUS + 4 * field);
}

// Runs frames, each of which must finish its step and its drawing in time.
static void play(enum Keys held, int count) {
  for (; count > 0; count--, frames++) {
    int finished = status(FRAMES);
    run_frame(held);
    if (status(FRAMES) != finished + 1) {
      for (int wait = 0; wait < 60 && status(FRAMES) == finished; wait++) run_frame(held);
      expect(false, "frame %d was dropped: it took %d cycles", frames, status(CYCLES));
    }
    if (status(CYCLES) > worst_cycles) worst_cycles = status(CYCLES);
  }
}

static void tap(enum Keys key) {
  play(key, 1);
  play(NONE, 1);
}

static void play_until(enum Field field, int least, int most_frames) {
  for (; status(field) < least && most_frames > 0; most_frames--) play(NONE, 1);
  expect(status(field) >= least, "field %d reached only %d of %d", field, status(field), least);
}

// Presses a key that repaints the whole screen, which may take more than a frame.
static void change_screen(enum Keys key) {
  run_frame(key);
  for (int frame = 0; frame < 10; frame++) run_frame(NONE);
}

static bool shows(int x, int y, uint32_t color) {
  uint32_t swapped = __builtin_bswap32(color) >> 8;
  return ((screen[y][x] ^ swapped) & 0xF8F8F8) == 0;
}

// Pauses, and checks that the picture built up by patches is the one that a whole repaint gives.
static void pause_for_picture(Picture picture) {
  tap(START);
  play(NONE, 1);
  memcpy(picture, screen, sizeof screen);
  change_screen(SELECT);
  CHECK(memcmp(picture, screen, sizeof screen) != 0);
  change_screen(SELECT);
  CHECK(memcmp(picture, screen, sizeof screen) == 0);
}

static void report(const char* game) {
  printf("%s: %d frames, none dropped; the busiest took %d cycles, %d%% of a frame\n", game, frames,
         worst_cycles, 100 * worst_cycles / CYCLES_A_FRAME);
  frames = worst_cycles = 0;
}

static void play_breakout(Picture picture) {
  CHECK(!status(PLAYING) && status(PADDLE) == 120);
  play(LEFT, 10);
  CHECK(status(PADDLE) == 90 && status(X) == 90);
  play(RIGHT, 5);
  CHECK(status(PADDLE) == 105);
  tap(A);
  CHECK(status(PLAYING));
  play_until(SCORE, 10, 200);

  tap(L);
  play_until(SCORE, 500, 10000);
  play(NONE, 30);
  pause_for_picture(picture);
  CHECK(shows(status(X), status(Y), WHITE) && shows(status(PADDLE), 152, PADDLE_COLOR));
  tap(START);
  play_until(LEVEL, 2, 40000);
  report("breakout");

  change_screen(R);
  play_until(LEVEL, 3, 40000);
  tap(L);
  report("fast breakout");
}

static void play_snake(Picture picture) {
  CHECK(!status(PLAYING) && status(X) == 5 && status(Y) == 2 && status(LENGTH) == 3);
  play(DOWN, 20);
  CHECK(status(PLAYING) && status(X) == 5 && status(Y) == 4);
  play(LEFT, 20);
  CHECK(status(X) == 3 && status(Y) == 4);
  play(UP, 60);
  CHECK(!status(PLAYING) && status(X) == 3 && status(Y) == 0);
  change_screen(A);
  CHECK(status(GAMES) == 2 && status(X) == 5 && status(Y) == 2);
  report("snake");

  change_screen(R);
  tap(L);
  play_until(LENGTH, 40, 10000);
  pause_for_picture(picture);
  CHECK(shows(6 + 12 * status(X) + 5, 31 + 12 * status(Y) + 5, HEAD_COLOR));
  tap(START);
  play_until(LENGTH, 190, 40000);
  CHECK(!status(PLAYING) && status(SCORE) == 1870);
  tap(L);
  report("fast snake, until it fills the board");
}

static void play_platformer(void) {
  CHECK(status(X) == 24 && status(Y) == 130);
  play(LEFT, 20);
  CHECK(status(X) == 12);
  play(RIGHT, 40);
  play(NONE, 2);
  CHECK(status(X) == 62 && status(Y) == 118 && shows(66, 125, HERO_COLOR));
  tap(L);
  play_until(COINS, 10, 2000);
  report("platformer");

  // The banner of a won game, and the new game after it, may take more than a frame to paint.
  for (int frame = 0; frame < 200 && status(PLAYING); frame++) run_frame(NONE);
  CHECK(!status(PLAYING) && status(COINS) == 11 && status(FALLS) == 0);
}

int main(int count, char** arguments) {
  static Picture breakout, snake;
  expect(count == 4, "usage: play GAMES_ROM PLATFORMER_ROM SCREENSHOT");
  boot(arguments[1]);
  change_screen(NONE);
  play_breakout(breakout);
  change_screen(SELECT);
  play_snake(snake);
  save_pictures(arguments[3], breakout, snake);
  boot(arguments[2]);
  change_screen(NONE);
  play_platformer();
}
