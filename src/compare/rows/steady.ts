import type { Connection } from "../../database/types.ts";
import { asText, EXACT_PLACES, hashOf, isInexact, isSame, roundedTo, type Sides, tallyRows } from "./pairing.ts";
import { type Field, isNumber, ofEach } from "./tables.ts";

/** What may be left of a value that differs from build to build, from the most telling down. */
function blursOf(field: Field): Field[] {
  const { name, sql } = field;
  const presence: Field = { name, family: "other", sql: `case when ${sql} is not null then '' end`, blurred: "detail" };
  if (isNumber(field)) return [{ ...field, sql: roundedTo(2, sql), blurred: "detail" }, presence];
  if (field.family === "moment") return [{ ...field, sql: `date_trunc('day', ${sql})`, blurred: "detail" }, presence];
  // A list in any order has the same characters.
  const characters = `case when ${sql} is not null then array(select unnest(string_to_array(${sql}, null)) order by 1)::text end`;
  return [{ name, family: "other", sql: characters, blurred: "order" }, presence];
}

/** The forms of one field that may yet prove steady, the sharpest first. */
type Forms = readonly Field[];

const sharpest = (pending: readonly Forms[]): Field[] => pending.flatMap((forms) => forms.slice(0, 1));

/** Two builds of the same SQL. Sums of hashes answer nearly every question about them, without pairing rows. */
class Controls {
  private constructor(
    private readonly connection: Connection,
    private readonly sides: Sides,
    /** The fields in which float noise can make equal values hash differently. */
    private readonly fuzzy: ReadonlySet<Field>,
  ) {}

  /** Nothing, when they do not even have as many rows. */
  static async of(connection: Connection, sides: Sides, fields: readonly Field[]): Promise<Controls | undefined> {
    const decimals = fields.filter(({ family }) => family === "decimal");
    const [one, other] = await ofEach(connection, sides, [
      "count(*)",
      ...decimals.map(({ sql }) => `max(scale(${sql}))`),
    ]);
    if (one[0] !== other[0]) return undefined;
    const short = decimals.filter((_, index) =>
      [one, other].every((cells) => Number(cells[index + 1]) <= EXACT_PLACES),
    );
    return new Controls(
      connection,
      sides,
      new Set(fields.filter((field) => isInexact(field) && !short.includes(field))),
    );
  }

  /** Whether both have the same rows in these fields. */
  async agree(fields: readonly Field[]): Promise<boolean> {
    const exact = this.exact(fields);
    const hashed = exact.length < fields.length ? [fields, exact] : [fields];
    const [one, other] = await ofEach(this.connection, this.sides, hashed.map(hashOf));
    if (one[0] === other[0]) return true;
    return one.at(-1) === other.at(-1) && isSame(await tallyRows(this.connection, this.sides, fields));
  }

  /** Drops each form that is plainly unsteady beside `kept`. One query asks about all the fields. */
  async prune(kept: readonly Field[], pending: readonly Forms[]): Promise<Forms[]> {
    // `offset 0` has the seed worked out once for each row.
    const seeded = (side: string): string =>
      `(select *, hashtextextended(${asText(this.exact(kept))}, 0) as seed from ${side} offset 0) seeded`;
    let left = [...pending];
    for (let asked = this.exact(sharpest(left)); asked.length > 0; ) {
      const sums = asked.map((form) => `sum(hashtextextended(${asText([form])}, seed))`);
      const [one, other] = await ofEach(this.connection, [seeded(this.sides[0]), seeded(this.sides[1])], sums);
      const unsteady = new Set(asked.filter((_, index) => one[index] !== other[index]));
      asked = left.flatMap(([form, next]) => (form && next && unsteady.has(form) ? next : []));
      left = left.map((forms) => forms.filter((form) => !unsteady.has(form))).filter((forms) => forms.length > 0);
    }
    return left;
  }

  /** How many of `more`, from the first on, are steady beside `kept`. */
  async reach(kept: readonly Field[], more: readonly Field[]): Promise<number> {
    let [good, bad] = [0, more.length + 1];
    for (let tried = more.length; good + 1 < bad; tried = (good + bad) >> 1) {
      if (await this.agree([...kept, ...more.slice(0, tried)])) good = tried;
      else bad = tried;
    }
    return good;
  }

  private exact(fields: readonly Field[]): Field[] {
    return fields.filter((field) => !this.fuzzy.has(field));
  }
}

/** As much of the fields as two builds of the same SQL agree on. Nothing, when they do not even have as many rows. */
export async function steadyFields(
  connection: Connection,
  sides: Sides,
  fields: readonly Field[],
): Promise<readonly Field[] | undefined> {
  const controls = await Controls.of(connection, sides, fields);
  if (!controls) return undefined;
  if (await controls.agree(fields)) return fields;
  // A row number has the same values in both, but beside other rows. Coming last, it is the one to go.
  const isInteger = ({ family }: Field): number => Number(family === "integer");
  const inOrder = fields.toSorted((left, right) => isInteger(left) - isInteger(right));
  const kept: Field[] = [];
  let pending: Forms[] = inOrder.map((field) => [field, ...blursOf(field)]);
  while (pending.length > 0) {
    pending = await controls.prune(kept, pending);
    const reach = await controls.reach(kept, sharpest(pending));
    kept.push(...sharpest(pending.splice(0, reach)));
    const [[, ...blurs] = [], ...others] = pending;
    pending = blurs.length > 0 ? [blurs, ...others] : others;
  }
  return fields.flatMap(({ name }) => kept.filter((field) => field.name === name));
}
