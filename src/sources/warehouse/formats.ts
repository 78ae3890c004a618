import type { WarehouseName } from "../../sql/dialect.ts";

const OF_STRFTIME: Readonly<Record<string, string>> = {
  ...{ Y: "YYYY", E4Y: "YYYY", y: "YY", m: "MM", d: "DD", e: "DD", j: "DDD", b: "MON", h: "MON", B: "MONTH" },
  ...{ a: "DY", A: "DAY", H: "HH24", k: "HH24", I: "HH12", l: "HH12", M: "MI", S: "SS", p: "AM", f: "US", g: "MS" },
  ...{ F: "YYYY-MM-DD", T: "HH24:MI:SS", X: "HH24:MI:SS", R: "HH24:MI", D: "MM/DD/YY", x: "MM/DD/YY" },
  ...{ z: "TZHTZM", Ez: "TZH:TZM", Z: '"UTC"', c: "DY MON DD HH24:MI:SS YYYY", "%": "%" },
};

const OF_JAVA: Readonly<Record<string, string>> = {
  ...{ y: "YYYY", yy: "YY", M: "MM", MMM: "MON", MMMM: "MONTH", d: "DD", D: "DDD", E: "DY", EEEE: "DAY", a: "AM" },
  ...{ H: "HH24", h: "HH12", m: "MI", s: "SS", S: '"0"', SS: '"00"', SSS: "MS", SSSSSS: "US" },
  ...{ X: '"Z"', Z: "TZHTZM", x: "TZH:TZM", z: '"UTC"' },
};

function fromStrftime(format: string): string {
  if (format === "%s") return "epoch";
  return format.replace(/%-?(E[*\d]?.|.)|[a-z]+/gi, (piece, code: string | undefined) => {
    if (code === undefined) return `"${piece}"`;
    return OF_STRFTIME[code] ?? (code.endsWith("S") ? "SS" : "1");
  });
}

function fromJava(format: string): string {
  return format.replace(/'([^']*)'|([a-z])\2*/gi, (piece, quoted: string | undefined, letter: string) =>
    quoted === undefined ? (OF_JAVA[piece] ?? OF_JAVA[letter] ?? "") : `"${quoted}"`,
  );
}

/** A warehouse's date format as a template of `to_date`, in which generated values are written. */
export function templateOf(warehouse: WarehouseName, format: string): string | undefined {
  if (format.includes("%")) return fromStrftime(format);
  if (warehouse === "databricks") return fromJava(format);
  return format.toLowerCase() === "auto" ? undefined : format.replace(/MMMM/gi, "MONTH").replace(/FF\d?/gi, "MS");
}

/** The keys of a JSON path such as `$.items[0]['unit price']`. A place in an array is its number. */
export function keysOf(path: string): string[] {
  const steps = path.replace(/^\$/, "").matchAll(/"([^"]*)"|'([^']*)'|\[(\*)\]|([^.:/[\]"']+)/g);
  return [...steps].map(([, doubly, singly, star, bare]) => doubly ?? singly ?? (star ? "0" : (bare ?? "")));
}
