/* The micro:bit's nRF51822, with twice its flash. QEMU's mps2-an386 has memory at the same addresses.
   Only the replay needs so much, since it holds the whole library in three scalars. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 512K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
