import type { ProjectDocs } from "./docs-model.ts";
import type { Report } from "./model.ts";
import type { Output } from "./terminal/colors.ts";

/** Fields whose words are ours. A password such as `pass` must not change a verdict. */
const FIXED_FIELDS = new Set([
  "may_hide",
  "needs",
  "accept_by",
  "causes",
  "reviewed",
  "verdict",
  "status",
  "kind",
  "level",
  "origin",
  "base_commit",
  "head_commit",
]);

/** Masks the secrets as given, as they stand in a URL, and line by line as the runner does. */
export function redactor(secrets: readonly string[]): (text: string) => string {
  const forms = secrets
    .flatMap((secret) => [secret, encodeURIComponent(secret), ...secret.split(/[\r\n]+/)])
    .map((form) => form.trim())
    .filter(Boolean)
    .sort((left, right) => right.length - left.length);
  if (forms.length === 0) return (text) => text;
  const pattern = new RegExp(forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  return (text) => text.replace(pattern, "***");
}

export function redacting(output: Output, secrets: readonly string[]): Output {
  const redact = redactor(secrets);
  return secrets.length === 0
    ? output
    : { isTTY: output.isTTY, columns: output.columns, write: (text) => output.write(redact(text)) };
}

/** Masking comes before rendering, which would cut or escape a secret past recognition. */
export function redactReport<T extends Report | ProjectDocs>(report: T, secrets: readonly string[]): T {
  if (secrets.length === 0) return report;
  const redact = redactor(secrets);
  const masked = (value: unknown): unknown => {
    if (typeof value === "string") return redact(value);
    if (Array.isArray(value)) return value.map(masked);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([field, inner]) => [field, FIXED_FIELDS.has(field) ? inner : masked(inner)]),
    );
  };
  return masked(report) as T;
}
