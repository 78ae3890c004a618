import type { PGlite } from "@electric-sql/pglite";
import { PRIVATE_NAME } from "../settings.ts";

export interface UserFunctions {
  GetUserId(): number;
  SetUserIdAndSecContext(user: number, context: number): void;
}

const BOOTSTRAP_SUPERUSER = 10;
const MARK = 0x5eed_f00d;
const NEARBY_WORDS = 16;

/**
 * PGlite always logs in as the superuser, and Postgres lets such a session return to it. A superuser there can load
 * code that reaches the host. So we overwrite the variable that holds who logged in. It has no setter, but lies
 * beside the one for the current user, which has; and the start fails unless Postgres then refuses the way back.
 */
export async function giveUpSuperuser(database: PGlite, postgres: UserFunctions): Promise<void> {
  await database.exec(`set session authorization ${PRIVATE_NAME}`);
  const role = postgres.GetUserId();
  const words = new Int32Array(database.Module.wasmMemory.buffer);
  postgres.SetUserIdAndSecContext(MARK, 0);
  const nearby = words.subarray(words.indexOf(MARK) - NEARBY_WORDS).subarray(0, 2 * NEARBY_WORDS);
  postgres.SetUserIdAndSecContext(role, 0);
  nearby[nearby.indexOf(BOOTSTRAP_SUPERUSER)] = role;

  const refusal = await database.exec("set session authorization postgres").catch((error) => error);
  if (refusal.code !== "42501") throw new Error("it could not give up the superuser's rights");
}
