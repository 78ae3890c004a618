import { detect } from "jschardet";
import { UserError } from "../errors.ts";
import type { Files } from "../files/types.ts";

/** The encodings to choose from, by jschardet's names, with TextDecoder's. A wider choice misjudges short files. */
const ENCODINGS = new Map([
  ["ascii", "utf-8"],
  ["utf-8", "utf-8"],
  ["UTF-16", "utf-16le"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["Windows-1252", "windows-1252"],
]);
const detectEncodings = [...ENCODINGS.keys()];
/** As much as jschardet looks at. */
const START_BYTES = 200_000;
/** A byte order mark, read in the wrong order. */
const SWAPPED_MARK = "\ufffe";

/** The bytes with a start of one size, as the disk and git cut a file in different places. */
async function* withWholeStart(stream: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let start: Buffer | undefined = Buffer.alloc(0);
  for await (const bytes of stream) {
    if (!start) yield bytes;
    else start = Buffer.concat([start, bytes]);
    if (!start || start.length < START_BYTES) continue;
    yield start;
    start = undefined;
  }
  if (start) yield start;
}

/** A fixture's text in pieces, in the encoding that its start shows. */
export async function* fixtureText(files: Files, file: string): AsyncGenerator<string> {
  const refusal = (problem: string): UserError => new UserError(`${problem} Save it as UTF-8.`, { file });
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of withWholeStart(files.stream(file))) {
      decoder ??= new TextDecoder(ENCODINGS.get(detect(bytes, { detectEncodings }).encoding ?? ""), { fatal: true });
      const text = decoder.decode(bytes, { stream: true });
      if (text.startsWith(SWAPPED_MARK)) throw refusal("This file is big-endian UTF-16.");
      yield text;
    }
    decoder?.decode();
  } catch (error) {
    throw error instanceof TypeError
      ? refusal(`This file is not ${decoder?.encoding.toUpperCase()} text throughout.`)
      : error;
  }
}
