import { UserError } from "../errors.ts";
import { didYouMean } from "../suggest.ts";

/** How an option's text becomes its value. */
export interface OptionType<T> {
  /** `flag` takes no value on the command line, and `list` takes many. */
  readonly shape: "flag" | "value" | "list";
  readonly fallback: T;
  readonly choices?: readonly string[];
  /** The JSON Schema of its value in `dbt-gate.yml`. */
  readonly schema: Readonly<Record<string, unknown>>;
  /** `texts` are trimmed, and none is empty. */
  read(texts: readonly string[], name: string): T;
}

const TEXT = { type: "string" };
const oneOrMany = (items: object): OptionType<unknown>["schema"] => ({ type: ["array", "string"], items });

function single<T, Fallback>(fallback: Fallback, read: (text: string, name: string) => T): OptionType<T | Fallback> {
  return { shape: "value", schema: TEXT, fallback, read: (texts, name) => read(texts.at(-1) ?? "", name) };
}

function list<T>(separator: RegExp, read: (text: string, name: string) => T): OptionType<readonly T[]> {
  const split = (text: string): string[] =>
    text
      .split(separator)
      .map((part) => part.trim())
      .filter(Boolean);
  return {
    shape: "list",
    schema: oneOrMany(TEXT),
    fallback: [],
    read: (texts, name) => texts.flatMap(split).map((part) => read(part, name)),
  };
}

function pick<T extends string>(choices: readonly T[], text: string, name: string): T {
  const choice = choices.find((known) => known === text.toLowerCase());
  if (choice !== undefined) return choice;
  throw new UserError(
    `\`${name}\` cannot be \`${text}\`.${didYouMean(text.toLowerCase(), choices)} It takes ${choices.join(", ")}.`,
  );
}

/** A path as it is pasted from Windows, quotes and all, works everywhere. */
function cleanPath(text: string): string {
  return text.replace(/^"(.*)"$/, "$1").replaceAll("\\", "/");
}

export const flag: OptionType<boolean> = {
  ...single(false, (text, name) =>
    ["true", "yes", "1"].includes(pick(["true", "false", "yes", "no", "1", "0"], text, name)),
  ),
  shape: "flag",
  schema: { type: "boolean" },
};

export function text<Fallback extends string | undefined>(fallback: Fallback): OptionType<string | Fallback> {
  return single(fallback, (given) => given);
}

export function path<Fallback extends string | undefined>(fallback: Fallback): OptionType<string | Fallback> {
  return single(fallback, cleanPath);
}

export function choice<const T extends string>(choices: readonly T[], fallback: NoInfer<T>): OptionType<T> {
  return { ...single(fallback, (given, name) => pick(choices, given, name)), choices, schema: { enum: choices } };
}

export function choices<const T extends string>(known: readonly T[]): OptionType<readonly T[]> {
  return {
    ...list(/[\s,]+/, (given, name) => pick(known, given, name)),
    choices: known,
    schema: oneOrMany({ enum: known }),
  };
}

export function number<Fallback extends number | undefined>(
  least: number,
  most: number,
  fallback: Fallback,
): OptionType<number | Fallback> {
  const type = single(fallback, (given, name) => {
    const value = Number(given.replace(/%$/, ""));
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw new UserError(`\`${name}\` must be a whole number from ${least} to ${most}, but it is \`${given}\`.`);
  });
  return { ...type, schema: { type: "integer", minimum: least, maximum: most } };
}

/** YAML text, which `dbt-gate.yml` holds as it is. */
export const mapping: OptionType<string | undefined> = { ...text(undefined), schema: { type: "object" } };

export const selectors = list(/\s+/, (given) => given);
export const names = list(/[\s,]+/, (given) => given);
export const paths = list(/\n/, cleanPath);

export interface Shard {
  readonly index: number;
  readonly count: number;
}

export const shard: OptionType<Shard | undefined> = single(undefined, (given, name) => {
  const [index = 0, count = 0] = /^(\d+) *\/ *(\d+)$/.exec(given)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UserError(`\`${name}\` must be a part and the number of parts, such as 2/4, but it is \`${given}\`.`);
});
