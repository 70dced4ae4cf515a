// This header changes the layout of `struct mCore`, so it comes first.
#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <png.h>

#include "emulator.h"

Picture screen;
char logged[257];
static struct mCore* core;

void expect(bool holds, const char* format, ...) {
  if (holds) return;
  va_list arguments;
  va_start(arguments, format);
  fputs("error: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  exit(1);
}

static void on_log(struct mLogger* logger, int category, enum mLogLevel level, const char* format, va_list arguments) {
  (void)logger;
  bool is_fault = level & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR);
  if (!is_fault && category != mLogCategoryById("gba.debug")) return;
  vsnprintf(logged, sizeof logged, format, arguments);
  expect(!is_fault, "%s: %s", mLogCategoryName(category), logged);
}

// Checks what a console checks before it boots a cartridge, and an emulator does not.
static void check_header(const char* path) {
  enum { LOGO = 0x04, TITLE = 0xA0, FIXED_BYTE = 0xB2, CHECKSUM = 0xBD, SIZE = 0xC0, LOGO_SUM = 0x4B1B };
  uint8_t header[SIZE];
  FILE* file = fopen(path, "rb");
  expect(file && fread(header, SIZE, 1, file) == 1, "cannot read a header from %s", path);
  fclose(file);
  unsigned logo_sum = 0;
  uint8_t sum = 0x19;
  for (int index = LOGO; index < TITLE; index++) logo_sum += header[index];
  for (int index = TITLE; index <= CHECKSUM; index++) sum += header[index];
  expect(header[3] == 0xEA, "%s does not begin with a branch", path);
  expect(logo_sum == LOGO_SUM, "%s lacks the logo", path);
  expect(header[FIXED_BYTE] == 0x96 && sum == 0, "%s has a bad header checksum", path);
}

void boot(const char* path) {
  static struct mLogger logger = {.log = on_log};
  check_header(path);
  mLogSetDefaultLogger(&logger);
  core = mCoreFind(path);
  expect(core && core->init(core), "mGBA does not recognise %s", path);
  mCoreInitConfig(core, NULL);
  core->setVideoBuffer(core, &screen[0][0], WIDTH);
  expect(mCoreLoadFile(core, path), "mGBA cannot load %s", path);
  core->reset(core);
}

void run_frame(enum Keys held) {
  core->setKeys(core, held);
  core->runFrame(core);
}

uint32_t read_word(uint32_t address) {
  return core->busRead32(core, address);
}

void save_pictures(const char* path, Picture left, Picture right) {
  enum { ZOOM = 2, GAP = 8, COLUMNS = (2 * WIDTH + GAP) * ZOOM, ROWS = HEIGHT * ZOOM };
  static uint32_t pixels[ROWS][COLUMNS];
  const uint32_t opaque = 0xFF000000;
  for (int y = 0; y < ROWS; y++) {
    for (int x = 0; x < WIDTH * ZOOM; x++) {
      pixels[y][x] = left[y / ZOOM][x / ZOOM] | opaque;
      pixels[y][x + (WIDTH + GAP) * ZOOM] = right[y / ZOOM][x / ZOOM] | opaque;
    }
  }
  png_image image = {.version = PNG_IMAGE_VERSION, .width = COLUMNS, .height = ROWS, .format = PNG_FORMAT_RGBA};
  expect(png_image_write_to_file(&image, path, 0, pixels, 0, NULL), "cannot write %s", path);
}
