/** The calls that we make on Emscripten's file system, which lives in memory. */
export interface FileSystem {
  readdir(path: string): string[];
  stat(path: string): { readonly mode: number };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array, options: { readonly canOwn: boolean }): void;
  mkdirTree(path: string, mode: number): void;
}

/** A path, and the size of the file or null for a folder. */
type Entry = [path: string, size: number | null];

export function* filesUnder(files: FileSystem, folder: string): Generator<[string, Uint8Array | null]> {
  yield [folder, null];
  for (const name of files.readdir(folder).sort()) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    if (files.isDir(files.stat(path).mode)) yield* filesUnder(files, path);
    else yield [path, files.readFile(path)];
  }
}

/** One line of JSON and then the contents. Unlike tar, this unpacks without copying. */
export function pack(contents: readonly (readonly [string, Uint8Array | null])[]): Buffer {
  const entries = contents.map(([path, bytes]): Entry => [path, bytes?.length ?? null]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(entries)}\n`), ...contents.flatMap(([, bytes]) => bytes ?? [])]);
}

export function unpack(archive: Buffer, files: FileSystem): void {
  let offset = archive.indexOf("\n") + 1;
  for (const [path, size] of JSON.parse(archive.toString("utf8", 0, offset)) as Entry[]) {
    if (size === null) {
      files.mkdirTree(path, 0o700);
    } else {
      const bytes = new Uint8Array(archive.buffer, archive.byteOffset + offset, size);
      files.writeFile(path, bytes, { canOwn: true });
      offset += size;
    }
  }
}
