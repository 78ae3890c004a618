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
  parseServerUrl: () => parseServerUrl
});
module.exports = stdin_exports;
var import_pg_connection_string_index_shared = require("./pg-connection-string-index.shared.js");
var import_errors_shared = require("./errors.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = require("node:fs");
var import__ = (0, import_runtime_shared.__toESM)((0, import_pg_connection_string_index_shared.require_pg_connection_string)(), 1);
var esm_default = import__.default.parse;
var parse = import__.default.parse;
var toClientConfig = import__.default.toClientConfig;
var parseIntoClientConfig = import__.default.parseIntoClientConfig;
var TLS_PARAMETERS = ["ssl", "sslmode", "sslrootcert", "sslcert", "sslkey", "sslpassword", "uselibpqcompat"];
var MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
var MODE_SYNONYMS = /* @__PURE__ */ new Map([
  ["true", "verify-full"],
  ["1", "verify-full"],
  ["false", "disable"],
  ["0", "disable"],
  ["no-verify", "require"]
]);
var SYSTEM_BUNDLES = ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"];
function readCertificate(path) {
  try {
    return path === void 0 ? void 0 : (0, import_node_fs.readFileSync)(path, "utf8");
  } catch {
    throw new import_errors_shared.UserError(
      "A certificate file that postgres-url or a PGSSL variable names does not exist, or cannot be read."
    );
  }
}
function systemRoots() {
  const { SSL_CERT_FILE, NODE_EXTRA_CA_CERTS = "" } = process.env;
  const bundle = SSL_CERT_FILE || SYSTEM_BUNDLES.find(import_node_fs.existsSync);
  if (bundle === void 0) return void 0;
  return [bundle, NODE_EXTRA_CA_CERTS].filter(import_node_fs.existsSync).map((path) => (0, import_node_fs.readFileSync)(path, "utf8"));
}
function checked(mode, rootFile) {
  if (!MODES.includes(mode)) throw new import_errors_shared.UserError(`The sslmode of postgres-url must be one of ${MODES.join(", ")}.`);
  if (rootFile === "system" && mode !== "verify-full") {
    throw new import_errors_shared.UserError("sslrootcert=system needs sslmode=verify-full, as anyone can have a public certificate.");
  }
  if (mode === "verify-ca" && rootFile === void 0) throw new import_errors_shared.UserError("sslmode=verify-ca needs an sslrootcert.");
  return mode;
}
function tlsConfigOf(parameters) {
  const setting = (name) => parameters.get(name) || process.env[`PG${name.toUpperCase()}`] || void 0;
  const rootFile = setting("sslrootcert");
  const given = parameters.get("sslmode") || parameters.get("ssl") || process.env.PGSSLMODE;
  const byDefault = rootFile === "system" ? "verify-full" : "prefer";
  const mode = checked(given ? MODE_SYNONYMS.get(given) ?? given : byDefault, rootFile);
  if (mode === "disable") return { ssl: false };
  const verifiesHost = mode === "verify-full";
  const trustsSystem = verifiesHost && (rootFile === void 0 || rootFile === "system");
  const tls = {
    ca: trustsSystem ? systemRoots() : readCertificate(rootFile),
    cert: readCertificate(setting("sslcert")),
    key: readCertificate(setting("sslkey")),
    passphrase: setting("sslpassword"),
    rejectUnauthorized: verifiesHost || rootFile !== void 0,
    ...!verifiesHost && { checkServerIdentity: () => void 0 }
  };
  if (mode === "allow") return { ssl: false, fallbackSsl: tls };
  return mode === "prefer" && setting("sslnegotiation") !== "direct" ? { ssl: tls, fallbackSsl: false } : { ssl: tls };
}
var WELL_FORMED = /^postgres(ql)?:\/\/[^/?#]*(\/[^@?#]*)?(\?[^#]*)?$/;
function malformed() {
  return new import_errors_shared.UserError(
    "postgres-url is not a URL of the form postgres://USER:PASSWORD@HOST:PORT/DATABASE. Percent-encode any of / ? # % in the password."
  );
}
function parseServerUrl(url) {
  if (!WELL_FORMED.test(url)) throw malformed();
  const [address = ""] = url.split("?", 1);
  const parameters = new URLSearchParams(url.slice(address.length));
  const others = new URLSearchParams([...parameters].filter(([name]) => !TLS_PARAMETERS.includes(name)));
  let config;
  try {
    config = toClientConfig(parse(`${address}?${others}`));
  } catch {
    throw malformed();
  }
  const isSocket = (config.host || process.env.PGHOST)?.startsWith("/");
  return { ...config, ...isSocket ? { ssl: false } : tlsConfigOf(parameters) };
}
