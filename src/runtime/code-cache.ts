import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { Script } from "node:vm";
import { cacheFolders, writableCacheFolder } from "../cache-folder.ts";
import { withUsualFlags } from "./short-process.ts";

/** V8's bytecode for each chunk of the bundle, by the chunk's name. V8 itself checks only the length of the source. */
type Entries = Map<string, { readonly digest: string; readonly bytecode: Uint8Array }>;

function read(name: string): Entries {
  for (const folder of cacheFolders()) {
    try {
      return new Map(deserialize(readFileSync(join(folder, name))));
    } catch {
      // Without it the run is only slower.
    }
  }
  return new Map();
}

function write(name: string, entries: Entries): void {
  try {
    const file = join(writableCacheFolder(), name);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.${process.pid}`, serialize(entries));
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // The next run is only slower.
  }
}

/**
 * Loads the bundle's chunks from the bytecode of an earlier run. Each command has a cache of its own, which is written
 * as the process ends, so that it has the functions that V8 compiled only when they were called.
 */
export function cacheCode(command: string): void {
  const name = join("code", /^[a-z]{1,20}$/.test(command) ? command : "other");
  const entries = read(name);
  const loaded = new Map<string, { readonly digest: string; readonly script: Script }>();
  let isOutdated = false;

  function compile(this: Module, source: string, filename: string): void {
    const [chunk, digest] = [basename(filename), createHash("sha256").update(source).digest("hex")];
    const entry = entries.get(chunk);
    const cachedData = entry?.digest === digest ? entry.bytecode : undefined;
    withUsualFlags(() => {
      const script = new Script(Module.wrap(source), { filename, cachedData });
      isOutdated ||= script.cachedDataRejected !== false;
      loaded.set(chunk, { digest, script });
      const run = script.runInThisContext();
      run.call(this.exports, this.exports, createRequire(filename), this, filename, dirname(filename));
    });
  }

  Object.assign(Module.prototype, { _compile: compile });
  process.on("exit", () => {
    if (!isOutdated) return;
    withUsualFlags(() => {
      for (const [chunk, { digest, script }] of loaded)
        entries.set(chunk, { digest, bytecode: script.createCachedData() });
    });
    write(name, entries);
  });
}
