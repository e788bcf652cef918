/** The play page's entry point: picks the referee that the server's page asks for. */
import { pageData } from "#js/shell/dom.js";
import { ServerReferee } from "../run/server-referee.js";
import { PlayPage } from "./page.js";

const { entrance, sheetUrl, plan } = pageData("play-data");

if (plan) {
  const { playLocally } = await import("./local.js");
  playLocally(plan);
} else {
  const addressOf = (/** @type {{runId: string}} */ { runId }) => `/play/${runId}`;
  const page = new PlayPage(new ServerReferee(entrance), { addressOf });
  // Only a new run has a sheet here. A run that is resumed may have its clock running.
  if (sheetUrl) await page.teach();
  page.open(sheetUrl);
}
