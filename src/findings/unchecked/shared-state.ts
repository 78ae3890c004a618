import type { Project } from "../../project/project.ts";
import { type Finding, MOVEMENT_KINDS } from "../../report/model.ts";
import type { BaseBuild } from "../../run/base/build.ts";
import { quoted } from "../phrases.ts";
import { ofProject } from "./uncompared.ts";

const isMovement = ({ kind }: Finding): boolean => MOVEMENT_KINDS.some((movement) => movement === kind);

/** The findings, where the two sides did not start alike. A difference is then not the change's fault, and no match is proof. */
export function withUnevenStart(
  head: Project,
  base: BaseBuild | undefined,
  findings: readonly Finding[],
): readonly Finding[] {
  const { writtenTables = [], unseeded = [] } = base ?? {};
  let message: string;
  if (writtenTables.length > 0)
    message = `Base and head share ${quoted(writtenTables)}, which the run writes to, so their rows cannot be compared. Write from a hook, for which each side gets a copy.`;
  else if (unseeded.length > 0 && findings.some(isMovement))
    message = `The setup or a start hook uses ${quoted(unseeded)}, which gives base and head other rows, so what the change moves is not known. Write those values out.`;
  else return findings;
  return [
    ...findings.map((finding): Finding => (isMovement(finding) ? { ...finding, level: "info" } : finding)),
    { ...ofProject(head, message), may_hide: MOVEMENT_KINDS },
  ];
}
