import { type Location, UserError } from "../errors.ts";
import { Dict, repr, str, type Value } from "../jinja/index.ts";
import { lineOf, parseYaml } from "../jinja/modules/index.ts";
import { didYouMean } from "../suggest.ts";
import { type Refusals, STRICT } from "./refusals.ts";
import type { RenderSetting } from "./templates.ts";

/** These hold templates that are rendered when they run, with the node's own context. */
const RENDERED_LATER = /^\+? *(pre[-_]hook|post[-_]hook|loaded_at_query)$/;

export function hasJinja(text: string): boolean {
  return /\{[{%#]/.test(text);
}

/** A mapping in a YAML file. Its values are rendered and checked as they are read, so each error has its line. */
export class Section {
  constructor(
    readonly dict: Dict,
    readonly file: string,
    private readonly render: RenderSetting,
    private readonly refusals: Refusals = STRICT,
    private readonly origin?: Location,
  ) {}

  /** The file's top level. An empty file is an empty mapping. */
  static parse(text: string, file: string, render: RenderSetting): Section {
    const value = parseYaml(text, file) ?? new Dict();
    if (value instanceof Dict) return new Section(value, file, render);
    throw new UserError("This file must hold a mapping, with keys such as `name:` or `models:`.", { file, line: 1 });
  }

  at(key?: Value): Location {
    const line = (key === undefined ? undefined : lineOf(this.dict, key)) ?? lineOf(this.dict);
    return line === undefined ? (this.origin ?? { file: this.file }) : { file: this.file, line };
  }

  of(dict: Dict): Section {
    return new Section(dict, this.file, this.render, this.refusals);
  }

  /** A mapping that is worked out from this one, and that errors point here for. */
  restated(dict: Dict): Section {
    return new Section(dict, this.file, this.render, this.refusals, this.at());
  }

  refusingTo(refusals: Refusals): Section {
    return new Section(this.dict, this.file, this.render, refusals, this.origin);
  }

  has(key: string): boolean {
    return this.dict.has(key);
  }

  /** Refuses a key that dbt does not know here, which is mostly a slip in spelling or indenting. */
  allowOnly(keys: readonly string[]): void {
    for (const unknown of this.dict.keys().filter((key) => !keys.includes(str(key)))) {
      const advice = didYouMean(str(unknown), keys) || " Remove it, or check its indent.";
      this.refuse(`dbt allows no \`${str(unknown)}\` here.${advice}`, unknown);
    }
  }

  /** Refuses what is at `key`, where reading could go on as if nothing were amiss. */
  refuse(problem: string, key?: Value): void {
    this.refusals.add(new UserError(problem, this.at(key)));
  }

  /** dbt takes some keys of an entry with a value or not at all, and its name and description only as text. */
  checkEntry(...lists: string[]): void {
    this.refuseBlanks("description", "config", "data_tests", ...lists);
    for (const key of ["name", "description"]) {
      if (typeof (this.raw(key) ?? "") !== "string") this.refusals.add(this.wrongType(key, "text in quotes"));
    }
  }

  refuseBlanks(...keys: string[]): void {
    for (const key of keys) {
      if (this.dict.get(key) === null)
        this.refuse(`\`${key}\` has nothing after it, which dbt refuses. Fill it in, or remove it.`, key);
    }
  }

  refuseBoth(key: string, other: string): void {
    if (this.has(key) && this.has(other))
      this.refuse(`There is both \`${key}\` and \`${other}\` here. Keep \`${key}\`.`, other);
  }

  require(...keys: string[]): void {
    const missing = keys.find((key) => this.raw(key) === null);
    if (missing) throw new UserError(`This entry has no \`${missing}\`. Add one.`, this.at());
  }

  /** For the keys where dbt does not take one text for a list. */
  requireLists(...keys: string[]): void {
    for (const key of keys) this.refusals.attempt(() => this.rawList(key));
  }

  raw(key: Value): Value {
    return this.dict.get(key) ?? null;
  }

  value(key: Value): Value {
    const raw = this.raw(key);
    if (typeof raw === "string" ? !hasJinja(raw) : !(raw instanceof Dict || Array.isArray(raw))) return raw;
    if (typeof key === "string" && RENDERED_LATER.test(key)) return raw;
    return this.renderDeep(raw, key);
  }

  private renderDeep(value: Value, key: Value): Value {
    if (typeof value === "string") return hasJinja(value) ? this.render(value, this.at(key)) : value;
    if (Array.isArray(value)) return value.map((item) => this.renderDeep(item, key));
    return value instanceof Dict ? this.of(value).rendered() : value;
  }

  rendered(): Dict {
    return new Dict(this.dict.keys().map((key) => [key, this.value(key)]));
  }

  text(key: string): string | undefined {
    const value = this.value(key);
    if (value === null) return undefined;
    if (value instanceof Dict || Array.isArray(value)) throw this.wrongType(key, "text");
    return str(value);
  }

  required(key: string): string {
    const text = this.text(key);
    if (text === undefined) this.require(key);
    return text ?? "";
  }

  flag(key: string): boolean | undefined {
    const value = this.value(key);
    if (value === null) return undefined;
    if (typeof value !== "boolean") throw this.wrongType(key, "true or false");
    return value;
  }

  /** A list of texts, where one text alone counts as a list. */
  texts(key: string): string[] | undefined {
    const value = this.value(key);
    if (value instanceof Dict) throw this.wrongType(key, "a list");
    return value === null ? undefined : [value].flat().map(str);
  }

  mapping(key: string): Dict {
    const value = this.value(key) ?? new Dict();
    if (!(value instanceof Dict)) throw this.wrongType(key, "a mapping");
    return value;
  }

  section(key: string): Section {
    const raw = this.raw(key);
    return this.of(raw instanceof Dict ? raw : this.mapping(key));
  }

  rawList(key: string): Value[] {
    const raw = this.raw(key);
    const list = (typeof raw === "string" ? this.value(key) : raw) ?? [];
    if (!Array.isArray(list)) throw this.wrongType(key, "a list, with `- ` before each entry");
    return list;
  }

  sections(key: string): Section[] {
    const list = this.refusals.attempt(() => this.rawList(key)) ?? [];
    return list.flatMap((entry, index) => {
      if (entry instanceof Dict) return this.of(entry);
      const problem = `Each entry of \`${key}\` must be a mapping, such as \`- name: ...\`, but one is ${repr(entry)}.`;
      this.refusals.add(new UserError(problem, this.itemAt(key, index)));
      return [];
    });
  }

  itemAt(key: string, index: number): Location {
    const list = this.raw(key);
    const line = Array.isArray(list) ? lineOf(list, index) : undefined;
    return line === undefined ? this.at(key) : { file: this.file, line };
  }

  private wrongType(key: string, expected: string): UserError {
    return new UserError(
      `\`${key}\` must be ${expected}, but it is ${repr(this.raw(key)).slice(0, 80)}.`,
      this.at(key),
    );
  }
}
