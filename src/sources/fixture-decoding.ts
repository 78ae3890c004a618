import { detect } from "jschardet";
import { UserError } from "../errors.ts";
import type { Files } from "../files/types.ts";

/** The encodings to choose from, by jschardet's names, with TextDecoder's. A wider choice misjudges short files. */
const ENCODINGS = new Map([
  ["ascii", "utf-8"],
  ["utf-8", "utf-8"],
  ["UTF-8-SIG", "utf-8"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["Windows-1252", "windows-1252"],
]);
const detectEncodings = [...ENCODINGS.keys()];

/** A fixture's text in pieces, in the encoding that its first piece shows. */
export async function* fixtureText(files: Files, file: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of files.stream(file)) {
      decoder ??= new TextDecoder(ENCODINGS.get(detect(bytes, { detectEncodings }).encoding ?? ""), { fatal: true });
      yield decoder.decode(bytes, { stream: true });
    }
    decoder?.decode();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    const problem = `This file is not ${decoder?.encoding.toUpperCase()} text throughout. Save it as UTF-8.`;
    throw new UserError(problem, { file }, { cause: error });
  }
}
