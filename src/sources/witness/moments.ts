import { isMoment, kindOfLiteral } from "../kinds.ts";
import { magnitude } from "../magnitude.ts";

/** How a column writes a moment as a number: as `20240301`, or in so many units a second since 1970. */
export type Encoding = "digits" | number;

const DIGITS = /^((?:19|20)\d\d)(0[1-9]|1[0-2])([0-2]\d|3[01])$/;
/** From 2001 to 2049. */
const [FIRST_SECOND, LAST_SECOND] = [1e9, 2.5e9];

function encodingIn(text: string): Encoding | undefined {
  if (DIGITS.test(text)) return "digits";
  return [1, 1e3, 1e6].find((units) => Number(text) / units > FIRST_SECOND && Number(text) / units < LAST_SECOND);
}

/** The encoding that all the samples have, if there are several. */
export function encodingOf(samples: readonly string[]): Encoding | undefined {
  const [only, ...others] = new Set(samples.map(encodingIn));
  return samples.length > 2 && others.length === 0 ? only : undefined;
}

/** The milliseconds of a moment in any of those forms. NaN for other text. */
export function timeIn(text: string, known?: Encoding): number {
  if (isMoment(kindOfLiteral(text))) return magnitude(text);
  const encoding = typeof known === "number" ? known : encodingIn(text);
  if (encoding === undefined) return Number.NaN;
  return encoding === "digits" ? magnitude(text.replace(DIGITS, "$1-$2-$3")) : (Number(text) / encoding) * 1000;
}

export function encoded(time: Date, encoding: Encoding): string {
  if (encoding === "digits") return time.toISOString().slice(0, 10).replaceAll("-", "");
  return String(Math.round(time.getTime() / 1000) * encoding);
}
