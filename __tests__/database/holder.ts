// A run that opens a database, keeps it busy and says so, for tests that then kill it.
import { planDatabase } from "../../src/database/index.ts";

const database = await planDatabase(JSON.parse(process.argv.at(-1))).open();
await database.withConnection((connection) => {
  setTimeout(() => console.log("busy"), 50);
  return connection.query("do 'begin loop end loop; end'");
});
