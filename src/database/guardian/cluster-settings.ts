import { createHash, createHmac, pbkdf2Sync, randomBytes } from "node:crypto";
import { isWindows } from "./system.ts";

export interface ClusterShape {
  readonly version: number;
  readonly threads: number;
  /** The folder of the socket, or the loopback address on Windows. */
  readonly host: string;
  readonly port: number;
}

/** postgresql.conf for data that nobody will miss. */
export function configurationOf({ version, threads, host, port }: ClusterShape): string {
  const settings = {
    listen_addresses: isWindows() ? host : "",
    unix_socket_directories: isWindows() ? "" : `"${host}"`,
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
    ...(!isWindows() && { dynamic_shared_memory_type: "mmap" }),
    // Lets a busy session notice that we, or a killed server, have left it. In 14 only Linux can.
    ...(!isWindows() &&
      version >= (process.platform === "linux" ? 14 : 15) && { client_connection_check_interval: "500ms" }),
  };
  return Object.entries(settings)
    .map(([name, value]) => `${name} = '${String(value).replaceAll(/['\\]/g, "$&$&")}'\n`)
    .join("");
}

/** The stored form of a password. A random one needs no stretching, which would slow every connection. */
export function verifierOf(password: string): string {
  const salt = randomBytes(16);
  const salted = pbkdf2Sync(password, salt, 1, 32, "sha256");
  const keyFor = (side: string): Buffer => createHmac("sha256", salted).update(`${side} Key`).digest();
  const stored = createHash("sha256").update(keyFor("Client")).digest("base64");
  return `SCRAM-SHA-256$1:${salt.toString("base64")}$${stored}:${keyFor("Server").toString("base64")}`;
}
