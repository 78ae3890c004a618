import * as z from "zod/mini";
import { UserError } from "../errors.ts";
import { EVIDENCE, FINDING_KINDS, type Report } from "./model.ts";

const HEX = z.string().check(z.regex(/^[\da-f]+$/));
const NAMES = z.array(z.string());
const identified = { id: z.string(), name: z.string(), kind: z.string() };

/** What joining and showing a report rely on. Other fields are kept as they are. */
const STORED_REPORT = z.looseObject({
  schema_version: z.literal(1),
  verdict: z.enum(["pass", "warn", "fail"]),
  project: z.object({ name: z.string(), directory: z.string() }),
  scope: z.looseObject({ kind: z.string() }),
  results: z.array(
    z.looseObject({
      ...identified,
      status: z.string(),
      reason: z.string(),
      location: z.looseObject({ file: z.string() }),
    }),
  ),
  findings: z.array(
    z.looseObject({
      kind: z.enum(FINDING_KINDS),
      node: z.string(),
      level: z.string(),
      message: z.string(),
      may_hide: z.optional(z.array(z.string())),
      id: z.optional(z.string()),
      causes: z.optional(NAMES),
      hits: z.optional(z.array(z.looseObject({ kind: z.string(), name: z.string() }))),
    }),
  ),
  comparisons: z.array(
    z.looseObject({ node: z.string(), evidence: z.optional(z.enum(EVIDENCE)), inputs_tried: z.optional(z.int()) }),
  ),
  metrics: z.optional(
    z.array(z.looseObject({ node: z.string(), name: z.string(), ratio: z.optional(z.number()), exposures: NAMES })),
  ),
  edits: z.optional(
    z.array(
      z.looseObject({
        node: z.string(),
        columns: NAMES,
        reaches: z.optional(z.looseObject({ columns: NAMES, rows_of: NAMES, exposures: NAMES, metrics: NAMES })),
      }),
    ),
  ),
  profiles: z.optional(
    z.array(
      z.looseObject({
        node: z.string(),
        rows: z.number(),
        columns: z.array(z.looseObject({ name: z.string(), type: z.string() })),
      }),
    ),
  ),
  release: z.optional(
    z.looseObject({
      full_refresh: z.array(z.looseObject({ node: z.string(), selector: z.string(), reason: z.string() })),
      migrations: z.array(z.looseObject({ node: z.string(), message: z.string() })),
      left_behind: z.array(z.looseObject({ node: z.string(), relation: z.string() })),
    }),
  ),
  acceptances: z.optional(z.array(z.looseObject({ by: z.string(), ids: NAMES }))),
  action_options: z.optional(z.record(z.string(), NAMES)),
  reach: z.optional(z.object({ as_written: NAMES, translated: NAMES, on_stand_ins: NAMES, not_run: NAMES })),
  fixed: z.array(z.looseObject(identified)),
  sources: z.array(z.looseObject({ id: z.string() })),
  notices: z.array(z.looseObject({ message: z.string() })),
  lineage: z.array(z.looseObject({ ...identified, parents: z.array(z.string()) })),
  variant: z.optional(z.record(z.string(), z.string())),
  reviewed: z.optional(z.object({ commit: HEX, findings: z.array(HEX) })),
  shard: z.optional(z.object({ index: z.int().check(z.minimum(1)), count: z.int().check(z.maximum(10_000)) })),
  repeat_with: z.array(z.string()),
  started_at: z.string(),
  seconds: z.number(),
});

/** Reads a `report.json` of this or an earlier release. */
export function parseStoredReport(text: string, file: string): Report {
  const refuse = (why: string): UserError =>
    new UserError(`This is not a report that dbt-gate can read: ${why}.`, { file });
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    throw refuse("it is not JSON, or was cut short");
  }
  const [issue] = STORED_REPORT.safeParse(stored).error?.issues ?? [];
  if (!issue) return stored as Report;
  throw refuse(
    issue.path[0] === "schema_version"
      ? "it is not of version 1. Use one release in all jobs"
      : `its \`${issue.path.join(".")}\` is wrong`,
  );
}
