const POINTER_START = "version https://git-lfs.github.com/spec/";

/** Whether content that starts like this is what Git LFS keeps in place of a file. */
export function isLfsPointer(start: string | Uint8Array): boolean {
  return Buffer.from(start.slice(0, POINTER_START.length)).toString() === POINTER_START;
}
