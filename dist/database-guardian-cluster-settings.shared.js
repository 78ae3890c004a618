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
  configurationOf: () => configurationOf,
  verifierOf: () => verifierOf
});
module.exports = stdin_exports;
var import_database_guardian_system_shared = require("./database-guardian-system.shared.js");
var import_node_crypto = require("node:crypto");
function configurationOf({ version, threads, host, port }) {
  const settings = {
    listen_addresses: (0, import_database_guardian_system_shared.isWindows)() ? host : "",
    unix_socket_directories: (0, import_database_guardian_system_shared.isWindows)() ? "" : `"${host}"`,
    port,
    // Spare ones are for the guardian, and for sessions that are still ending.
    max_connections: threads + 10,
    shared_buffers: "256MB",
    max_locks_per_transaction: 4096,
    fsync: "off",
    full_page_writes: "off",
    wal_level: "minimal",
    max_wal_senders: 0,
    wal_init_zero: "off",
    max_wal_size: "2GB",
    checkpoint_timeout: "1d",
    autovacuum: "off",
    bgwriter_lru_maxpages: 0,
    max_logical_replication_workers: 0,
    restart_after_crash: "off",
    lc_messages: "C",
    log_min_messages: "fatal",
    log_min_error_statement: "panic",
    // Files in the data folder go with it; segments in /dev/shm would outlive a killed server.
    ...!(0, import_database_guardian_system_shared.isWindows)() && { dynamic_shared_memory_type: "mmap" },
    // Lets a busy session notice that we, or a killed server, have left it. In 14 only Linux can.
    ...!(0, import_database_guardian_system_shared.isWindows)() && version >= (process.platform === "linux" ? 14 : 15) && { client_connection_check_interval: "500ms" }
  };
  return Object.entries(settings).map(([name, value]) => `${name} = '${String(value).replaceAll(/['\\]/g, "$&$&")}'
`).join("");
}
function verifierOf(password) {
  const salt = (0, import_node_crypto.randomBytes)(16);
  const salted = (0, import_node_crypto.pbkdf2Sync)(password, salt, 1, 32, "sha256");
  const keyFor = (side) => (0, import_node_crypto.createHmac)("sha256", salted).update(`${side} Key`).digest();
  const stored = (0, import_node_crypto.createHash)("sha256").update(keyFor("Client")).digest("base64");
  return `SCRAM-SHA-256$1:${salt.toString("base64")}$${stored}:${keyFor("Server").toString("base64")}`;
}
