import { docsSite } from "./docs/site.ts";
import { reportSite } from "./run/site.ts";
import { start } from "./shell.ts";
import type { PageData } from "./types.ts";

const data: PageData = JSON.parse(document.getElementById("data")?.textContent ?? "");
start("report" in data ? reportSite(data.report) : docsSite(data.docs));
