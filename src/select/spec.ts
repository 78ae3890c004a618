import { UserError } from "../errors.ts";
import { Dict, str, truthy, type Value } from "../jinja/index.ts";
import { asList } from "../project/config.ts";
import { didYouMean } from "../suggest.ts";

export const INDIRECT_MODES = ["eager", "cautious", "buildable", "empty"] as const;
export type IndirectMode = (typeof INDIRECT_MODES)[number];

export interface Criterion {
  readonly kind: "criterion";
  /** As the user wrote it. */
  readonly text: string;
  readonly method: string;
  readonly value: string;
  /** How many steps up and down to go; none is 0. */
  readonly parents: number;
  readonly children: number;
  readonly childrensParents: boolean;
  readonly indirect: IndirectMode;
}

export interface Combination {
  readonly kind: "union" | "intersection" | "difference";
  readonly parts: readonly Spec[];
  readonly indirect: IndirectMode;
}

export type Spec = Criterion | Combination;

export const SELECTORS = { file: "selectors.yml" };

function depthOf(digits: string | undefined): number {
  return digits === undefined ? 0 : digits === "" ? Infinity : Number(digits);
}

function impliedMethod(value: string): string {
  if (/[/\\]/.test(value)) return "path";
  return /\.(sql|py|csv)$/i.test(value) ? "file" : "fqn";
}

function parseCriterion(text: string, indirect: IndirectMode): Criterion {
  const [, at, up, method, value = "", down] = /^(@)?(?:(\d*)\+)?(?:([\w.]+):)?(.*?)(?:\+(\d*))?$/s.exec(text) ?? [];
  if (at && down !== undefined)
    throw new UserError(
      `The selector \`${text}\` has both \`@\` and a closing \`+\`. \`@\` takes the descendants already.`,
    );
  return {
    kind: "criterion",
    text,
    method: method ?? impliedMethod(value),
    value,
    parents: depthOf(up),
    children: depthOf(down),
    childrensParents: at !== undefined,
    indirect,
  };
}

/** Spaces join selectors, and commas intersect them. */
export function parseSelectors(texts: readonly string[], indirect: IndirectMode): Spec {
  const words = texts.flatMap((text) => text.split(/\s+/)).filter(Boolean);
  const intersect = (word: string): Spec => ({
    kind: "intersection",
    parts: word.split(",").map((part) => parseCriterion(part, indirect)),
    indirect,
  });
  return { kind: "union", parts: words.map(intersect), indirect };
}

export function without(included: Spec, excluded: Spec): Spec {
  return { kind: "difference", parts: [included, excluded], indirect: "eager" };
}

/** The selector of `selectors.yml` with this name. */
export function namedSelector(name: string, selectors: ReadonlyMap<string, Dict>, indirect: IndirectMode): Spec {
  const entry = selectors.get(name);
  if (!entry) throw new UserError(`There is no selector \`${name}\`.${didYouMean(name, selectors.keys())}`, SELECTORS);

  function combination(kind: Combination["kind"], items: readonly Value[]): Spec {
    const excluded = items.flatMap((item) =>
      item instanceof Dict && item.size() === 1 ? asList(item.get("exclude")) : [],
    );
    const parts = items
      .filter((item) => !(item instanceof Dict && item.size() === 1 && item.has("exclude")))
      .map(parse);
    const included: Spec = { kind, parts, indirect: "eager" };
    return excluded.length === 0 ? included : without(included, combination("union", excluded));
  }

  function criterion(definition: Dict): Spec {
    const [key = null, only = null] = definition.entries()[0] ?? [];
    const [method, value] = definition.has("method")
      ? [definition.get("method"), definition.get("value")]
      : [key, only];
    const mode = INDIRECT_MODES.find((known) => known === definition.get("indirect_selection")) ?? indirect;
    const written = { method: str(method ?? null), value: str(value ?? null) };
    const depth = (direction: "parents" | "children"): number =>
      truthy(definition.get(direction) ?? false) ? Number(definition.get(`${direction}_depth`) ?? Infinity) : 0;
    const childrensParents = truthy(definition.get("childrens_parents") ?? false);
    const own: Criterion = {
      kind: "criterion",
      text: `${written.method}:${written.value}`,
      ...written,
      indirect: mode,
      parents: depth("parents"),
      children: depth("children"),
      childrensParents,
    };
    return definition.has("exclude") ? without(own, combination("union", asList(definition.get("exclude")))) : own;
  }

  function parse(definition: Value): Spec {
    // Spaces and commas join selectors only on the command line.
    if (typeof definition === "string") return parseCriterion(definition, indirect);
    if (!(definition instanceof Dict))
      throw new UserError(`The selector \`${name}\` needs a \`definition\` that is text or a mapping.`, SELECTORS);
    const kind = (["union", "intersection"] as const).find((known) => definition.has(known));
    return kind ? combination(kind, asList(definition.get(kind))) : criterion(definition);
  }

  return parse(entry.get("definition") ?? null);
}
