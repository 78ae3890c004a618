import { Dict, str, type Value } from "../../jinja/index.ts";
import { Lexer } from "../../jinja/syntax/lexer.ts";
import { Source } from "../../jinja/syntax/source.ts";
import { asList } from "../../project/config.ts";
import { type DialectName, WAREHOUSES } from "../../sql/dialect.ts";
import { tokensOf } from "../../sql/lexer.ts";
import { type Detection, type Subject, textOf, unlessUnreadable } from "./evidence.ts";
import { CONFIGS, PHRASES } from "./markers.ts";

const MOST_FILES = 100;
/** Neither one slip nor a few stray models among many make a Postgres project a warehouse's. */
const LEAST_WEIGHT = 2;
const LEAST_SHARE_OF_FILES = 0.05;

interface Clue {
  readonly kind: "config" | "sql";
  readonly marker: string;
  readonly dialects: readonly DialectName[];
  readonly file: string;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/\w+|`/g) ?? [];

/** Each marker's longest word. A file with none of them, as most of a Postgres project's, is not cut into tokens. */
const KEY_WORDS = new Set(
  [...CONFIGS.keys(), ...PHRASES.keys()].map(
    (marker) => wordsOf(marker.split("=").at(-1) ?? "").sort((a, b) => b.length - a.length)[0],
  ),
);

function configClues(key: string, value: string, file: string): Clue[] {
  return [key, `${key}=${value}`].flatMap((marker) => {
    const dialects = CONFIGS.get(marker);
    return dialects ? { kind: "config", marker, dialects, file } : [];
  });
}

function projectClues(settings: Value | undefined): Clue[] {
  if (!(settings instanceof Dict)) return [];
  return settings.entries().flatMap(([key, value]) => {
    const isFolder = value instanceof Dict && !str(key).startsWith("+");
    return isFolder ? projectClues(value) : configClues(str(key).replace("+", ""), str(value), "dbt_project.yml");
  });
}

/** A template's SQL with a name in the place of each tag, and the arguments of its `config()`. */
function split(text: string, file: string): { sql: string; configs: Clue[] } {
  const lexer = new Lexer(new Source(text, file, 1));
  const configs: Clue[] = [];
  let sql = "";
  let tag: string[] = [];
  for (let token = lexer.nextToken(); token.type !== "end"; token = lexer.nextToken()) {
    if (token.type === "data") sql += token.value;
    else if (token.type.endsWith("-start")) [sql, tag] = [`${sql} jinja `, []];
    else tag.push(token.value);
    if (token.type !== "data" && tag[0] === "config" && tag.at(-2) === "=")
      configs.push(...configClues(tag.at(-3) ?? "", token.value, file));
  }
  return { sql, configs };
}

function modelClues(text: string, file: string): Clue[] {
  // A model that asks for its warehouse has branches for several.
  if (text.includes("target.type") || !wordsOf(text).some((word) => KEY_WORDS.has(word))) return [];
  const { sql, configs } = split(text, file);
  const tokens = ` ${[...tokensOf(sql)].map((token) => (token.kind === "quoted" ? "''" : token.text)).join(" ")} `;
  const found = [...PHRASES].filter(([phrase]) => tokens.includes(` ${phrase} `));
  return [...configs, ...found.map(([marker, dialects]): Clue => ({ kind: "sql", marker, dialects, file }))];
}

export function modelFiles({ files, settings }: Subject): string[] {
  return asList(settings.get("model-paths") ?? settings.get("source-paths") ?? "models")
    .flatMap((folder) => unlessUnreadable(() => files.list(str(folder))) ?? [])
    .filter((path) => path.endsWith(".sql"));
}

/** A config that one adapter alone has is enough by itself. */
const isDecisive = ({ kind, dialects }: Clue): boolean => kind === "config" && dialects.length === 1;
const weightOf = (clues: readonly Clue[]): number => clues.length + clues.filter(isDecisive).length;

/** The warehouse that the models' configs and SQL are written for. */
export function detectByModels(subject: Subject): Detection | undefined {
  const all = modelFiles(subject);
  const sample = all.filter((_, index) => index % Math.ceil(all.length / MOST_FILES) === 0);
  const clues = [
    ...projectClues(subject.settings.get("models")),
    ...sample.flatMap((file) => unlessUnreadable(() => modelClues(textOf(subject.files, file), file)) ?? []),
  ];
  const cluesFor = (dialect: DialectName): Clue[] => clues.filter(({ dialects }) => dialects.includes(dialect));
  const dialect = WAREHOUSES.reduce((best, next) =>
    weightOf(cluesFor(next)) > weightOf(cluesFor(best)) ? next : best,
  );
  const own = cluesFor(dialect).filter(({ dialects }) => !dialects.includes("postgres"));
  const against = cluesFor("postgres").filter(({ dialects }) => !dialects.includes(dialect));
  const [best] = own.toSorted((left, right) => left.dialects.length - right.dialects.length);
  if (!best || against.some(isDecisive)) return undefined;
  // What most warehouses have says less about which it is.
  const needed = best.dialects.length > 2 ? LEAST_WEIGHT + 1 : LEAST_WEIGHT;
  if (weightOf(own) - weightOf(against) < needed) return undefined;
  const marked = new Set(own.map(({ file }) => file));
  if (!marked.has("dbt_project.yml") && marked.size < sample.length * LEAST_SHARE_OF_FILES) return undefined;
  const what =
    best.marker === "`" ? "names in backticks" : `\`${best.marker.replace(/ \($/, "").replace(": : ", "::")}\``;
  return { dialect, evidence: `${best.kind === "config" ? "the config " : ""}${what} in \`${best.file}\`` };
}
