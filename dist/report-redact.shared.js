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
  redactReport: () => redactReport,
  redacting: () => redacting,
  redactor: () => redactor
});
module.exports = stdin_exports;
var FIXED_FIELDS = /* @__PURE__ */ new Set([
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
  "head_commit"
]);
function redactor(secrets) {
  const forms = secrets.flatMap((secret) => [secret, encodeURIComponent(secret), ...secret.split(/[\r\n]+/)]).map((form) => form.trim()).filter(Boolean).sort((left, right) => right.length - left.length);
  if (forms.length === 0) return (text) => text;
  const pattern = new RegExp(forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  return (text) => text.replace(pattern, "***");
}
function redacting(output, secrets) {
  const redact = redactor(secrets);
  return secrets.length === 0 ? output : { isTTY: output.isTTY, columns: output.columns, write: (text) => output.write(redact(text)) };
}
function redactReport(report, secrets) {
  if (secrets.length === 0) return report;
  const redact = redactor(secrets);
  const masked = (value) => {
    if (typeof value === "string") return redact(value);
    if (Array.isArray(value)) return value.map(masked);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([field, inner]) => [field, FIXED_FIELDS.has(field) ? inner : masked(inner)])
    );
  };
  return masked(report);
}
