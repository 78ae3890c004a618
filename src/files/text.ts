import { isUtf8 } from "node:buffer";
import { UserError } from "../errors.ts";

const MAX_TEXT_MEGABYTES = 32;

export function checkTextSize(size: number, file: string): void {
  if (size <= MAX_TEXT_MEGABYTES * 2 ** 20) return;
  throw new UserError(`The file is larger than the limit of ${MAX_TEXT_MEGABYTES} MB. Split it up.`, { file });
}

export function decodeText(bytes: Buffer, file: string): string {
  if (isUtf16(bytes)) throw new UserError("The file is saved as UTF-16. Save it as UTF-8.", { file, line: 1 });
  if (!isUtf8(bytes)) {
    const line = 1 + bytes.toString("latin1").split("\n").findIndex(isInvalid);
    const cause = "it may be saved as Windows-1252 or Latin-1";
    throw new UserError(`The file is not valid UTF-8: ${cause}. Save it as UTF-8.`, { file, line });
  }
  return bytes.toString("utf8", bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0);
}

function isInvalid(latin1Line: string): boolean {
  return !isUtf8(Buffer.from(latin1Line, "latin1"));
}

function isUtf16(bytes: Buffer): boolean {
  if (bytes.length < 2) return false;
  const start = bytes.readUInt16BE();
  return start === 0xfffe || start === 0xfeff || (bytes[0] === 0) !== (bytes[1] === 0);
}
