"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  byReason: () => byReason,
  describeAccepted: () => describeAccepted,
  describeHits: () => describeHits,
  describeId: () => describeId,
  describeLeftBehind: () => describeLeftBehind,
  describeProfile: () => describeProfile,
  describeRefresh: () => describeRefresh,
  describeStaleIds: () => describeStaleIds,
  describeUntested: () => describeUntested,
  idsToAccept: () => idsToAccept,
  refreshCommand: () => refreshCommand,
  releaseLines: () => releaseLines
});
module.exports = stdin_exports;
var import_report_sentences_shared = require("./report-sentences.shared.js");
var import_group_shared = require("./group.shared.js");
var import_words_shared = require("./words.shared.js");
var HITS_OF_A_KIND = 4;
var HIT_NOUNS = {
  exposure: ["the exposure", "the exposures"],
  metric: ["the metric", "the metrics"],
  semantic_model: ["the semantic model", "the semantic models"],
  saved_query: ["the saved query", "the saved queries"],
  public: ["other projects that read the public model", "other projects that read the public models"],
  grant: ["the role", "the roles"]
};
var REFRESH_ORDER = ["change", "child", "input"];
function describeHits(hits) {
  const named = ({ name, owner }) => `\`${name}\`${owner ? ` of \`${owner.replaceAll("`", "'")}\`` : ""}`;
  return [...(0, import_group_shared.groupBy)(hits, ({ kind }) => kind)].map(([kind, group]) => `${HIT_NOUNS[kind][group.length > 1 ? 1 : 0]} ${(0, import_words_shared.someOf)(group, HITS_OF_A_KIND, named)}`).join("; ");
}
function byReason(left, right) {
  const rank = REFRESH_ORDER.indexOf(left.reason) - REFRESH_ORDER.indexOf(right.reason);
  return rank || (0, import_words_shared.compareText)(left.selector, right.selector);
}
function refreshCommand(refreshes) {
  const selectors = refreshes.toSorted(byReason).map(({ selector }) => (0, import_report_sentences_shared.shellWord)(selector));
  return selectors.length > 0 ? `dbt build --full-refresh --select ${selectors.join(" ")}` : void 0;
}
function describeRefresh({ full_refresh }, nameOf) {
  const named = (reason) => (0, import_report_sentences_shared.listNames)(
    full_refresh.filter((one) => one.reason === reason).toSorted(byReason).map(({ node }) => nameOf(node))
  );
  const [own, children, inputs] = REFRESH_ORDER.map(named);
  return `Before the usual run, rebuild ${own}${children && `, and below that the incremental ${children}`}.${inputs && ` That builds ${inputs} on the way.`}`;
}
function describeLeftBehind({ left_behind }) {
  if (left_behind.length === 0) return void 0;
  return `Left behind in the warehouse, to drop once nobody reads ${left_behind.length > 1 ? "them" : "it"}: ${(0, import_report_sentences_shared.listNames)(left_behind.map(({ relation }) => relation))}.`;
}
function releaseLines({ release }, nameOf) {
  if (!release) return [];
  return [
    ...release.migrations.map(({ node, message }) => `To release \`${nameOf(node)}\`: ${message}`),
    release.command && `To release, first run: ${release.command}`,
    describeLeftBehind(release)
  ].filter((line) => line !== void 0);
}
function describeProfile({ is_new_model, rows, grain, columns, on_generated_rows }) {
  const size = `${(0, import_words_shared.counted)(rows, "row")}${on_generated_rows ? " from generated ones" : ""}`;
  if (!is_new_model) return `${(0, import_words_shared.counted)(columns.length, "new column")}, in ${size}.`;
  return `A new model of ${size}${grain ? `, one for each ${(0, import_report_sentences_shared.listNames)(grain)}` : rows > 1 ? ", with no key found" : ""}.`;
}
function describeUntested({ findings }, nameOf) {
  const names = findings.flatMap(({ kind, node }) => kind === "untested" ? nameOf(node) : []);
  return names.length === 0 ? void 0 : `${(0, import_report_sentences_shared.listNames)(names)} ${names.length > 1 ? "have" : "has"} no test.`;
}
var ACCEPTORS = {
  description: "the description",
  review: "an approving review",
  option: "`--accept`"
};
function idsToAccept({ findings }) {
  const blocking = findings.filter(({ blocks }) => blocks);
  const causes = new Set(blocking.flatMap((finding) => finding.starts_at === void 0 && finding.causes || []));
  const follows = (finding) => finding.starts_at !== void 0 && (finding.causes?.every((cause) => causes.has(cause)) ?? false);
  return blocking.flatMap((finding) => follows(finding) ? [] : finding.id ?? []);
}
function describeAccepted({ acceptances = [], findings }) {
  const used = new Set(findings.flatMap(({ accepted_with }) => accepted_with ?? []));
  if (used.size === 0) return void 0;
  const places = new Set(acceptances.flatMap(({ by, ids }) => ids.some((id) => used.has(id)) ? ACCEPTORS[by] : []));
  const following = findings.filter(({ id, accepted_with }) => accepted_with && accepted_with !== id).length;
  const more = following > 0 ? ` That covers ${(0, import_words_shared.counted)(following, "more finding")}, with the same cause.` : "";
  return `Accepted by ${[...places].join(" and ")}: ${(0, import_report_sentences_shared.listNames)([...used])}.${more}`;
}
function describeStaleIds({ acceptances = [], findings }) {
  const known = new Set(findings.map(({ id }) => id));
  const stale = [...new Set(acceptances.flatMap(({ ids }) => ids))].filter((id) => !known.has(id));
  if (stale.length === 0) return void 0;
  return `No finding here has the id ${(0, import_report_sentences_shared.listNames)(stale)}. An id ends when the change behind it does.`;
}
function describeId({ id, level, blocks, accepted, accepted_with }) {
  if (id === void 0 || level === "info" && !blocks && !accepted_with) return "";
  return `\`${id}\`${accepted ? ", accepted" : ""}`;
}
