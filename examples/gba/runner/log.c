// Runs a ROM until it logs a message, and prints that.

#include <stdio.h>

#include "emulator.h"

int main(int count, char** arguments) {
  enum { MOST_FRAMES = 100000 };
  expect(count == 2, "usage: log ROM");
  boot(arguments[1]);
  for (int frame = 0; frame < MOST_FRAMES && !*logged; frame++) run_frame(NONE);
  expect(*logged, "%s logged nothing in %d frames", arguments[1], MOST_FRAMES);
  puts(logged);
}
