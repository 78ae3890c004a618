/** Digits in groups of three. `toLocaleString` would first load ICU, which takes longer than a small run may. */
export function grouped(digits: string): string {
  return digits.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 row", "1,200 rows". */
export function counted(count: number, noun: string): string {
  return `${grouped(String(count))} ${noun}${count === 1 ? "" : "s"}`;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Cs}$/u, "")}…`;
}

export function number(value: number): string {
  return Number.isInteger(value) ? grouped(String(value)) : String(value);
}

/** The first few of a list, such as "a, b and 7 more". */
export function someOf<T>(items: readonly T[], shown: number, describe: (item: T) => string): string {
  const words = items.slice(0, shown).map(describe);
  if (items.length > shown) words.push(`${number(items.length - shown)} more`);
  const last = words.pop() ?? "";
  return words.length === 0 ? last : `${words.join(", ")} and ${last}`;
}

export function compareText(left: string, right: string): number {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}
