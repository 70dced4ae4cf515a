// A Game Boy Advance with no window, on libmgba.

#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { WIDTH = 240, HEIGHT = 160 };
enum Keys { NONE = 0, A = 1, SELECT = 4, START = 8, RIGHT = 16, LEFT = 32, UP = 64, DOWN = 128, R = 256, L = 512 };

// Each pixel is 0x??BBGGRR.
typedef uint32_t Picture[HEIGHT][WIDTH];

// The last frame shown.
extern Picture screen;
// The last message that the program logged, or an empty string.
extern char logged[257];

// Ends the run with a message unless `holds`.
void expect(bool holds, const char* format, ...) __attribute__((format(printf, 2, 3)));

// Checks a ROM's header and boots it.
void boot(const char* path);
void run_frame(enum Keys held);
uint32_t read_word(uint32_t address);

// Writes two pictures side by side, at twice their size, as a PNG.
void save_pictures(const char* path, Picture left, Picture right);
