import type { QueryResult } from "../../database/types.ts";
import { builtin, Dict, PyModule, Tuple, type Value } from "../../jinja/index.ts";
import type { Table } from "./table.ts";

/** dbt's `AdapterResponse`, which prints as its message. */
export class Response extends PyModule {
  constructor(
    readonly message: string,
    readonly code: Value,
    readonly rowsAffected: Value,
  ) {
    const fields = { _message: message, code, rows_affected: rowsAffected };
    super("AdapterResponse", { ...fields, to_dict: builtin("to_dict", ["omit_none?"], () => Dict.of(fields)) });
  }

  static of({ command, rowCount }: QueryResult): Response {
    return new Response(rowCount === null ? command : `${command} ${rowCount}`, command, rowCount ?? -1);
  }

  override toStr(): string {
    return this.message;
  }
}

/** What `statement` keeps for `load_result`. */
export interface StoredResult {
  readonly response: Value;
  readonly table: Table;
  readonly wasLoaded?: boolean;
}

export function storedResultView({ response, table }: StoredResult): Dict {
  return Dict.of({ response, data: table.rows.map((row) => new Tuple(row)), table });
}
