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
  environmentReader: () => environmentReader,
  secretsOf: () => secretsOf
});
module.exports = stdin_exports;
var import_errors_shared = require("./errors.shared.js");
var NEVER_SHOWN = /^(INPUT_|ACTIONS_|DBT_GATE_|STATE_|(GITHUB|GH|GH_ENTERPRISE|CI_JOB|CI_JOB_JWT|CI_DEPLOY|CI_REGISTRY|SYSTEM_ACCESS|BUILDKITE_AGENT_ACCESS|CIRCLE_OIDC)_?(TOKEN|PASSWORD)|CI_JOB_JWT|CI_REPOSITORY_URL$)/i;
var SHORTEST_SECRET = 12;
function secretsOf({ postgresUrl, githubToken }, environment) {
  const password = postgresUrl === void 0 ? void 0 : /^[^/]*\/\/[^:/]*:(.*)@/.exec(postgresUrl)?.[1];
  const marked = Object.entries(environment).flatMap(
    ([name, value]) => name.startsWith("DBT_ENV_SECRET") && value || []
  );
  const own = [githubToken, password].flatMap((secret) => secret && secret.length >= SHORTEST_SECRET ? secret : []);
  return [...marked, ...own, ...postgresUrl && password ? [postgresUrl] : []];
}
function environmentReader(options, environment, inAction) {
  const ours = [options.githubToken, options.postgresUrl].flatMap((secret) => secret ?? []);
  return (name) => {
    const value = Object.hasOwn(environment, name) ? environment[name] : void 0;
    if (value === void 0) return void 0;
    if (NEVER_SHOWN.test(name) || ours.some((secret) => value.includes(secret))) {
      throw new import_errors_shared.UserError(
        `Templates may not read \`${name}\`, which holds a token or a setting of the gate's own. Use another variable.`
      );
    }
    if (!inAction || name.startsWith("DBT_") || options.allowEnv.includes(name)) return value;
    throw new import_errors_shared.WithheldSetting(`\`${name}\` is set, but templates may not read it. Name it in the \`allow-env\` input.`);
  };
}
