/** The play page's entry point: picks the referee that the server's page asks for. */
import { pageData } from "#js/shell/dom.js";
import { ServerReferee } from "../run/server-referee.js";
import { PlayPage } from "./page.js";

const { entrance, sheetUrl, plan } = pageData("play-data");

if (plan) {
  const { playLocally } = await import("./local.js");
  playLocally(plan);
} else {
  new PlayPage(new ServerReferee(entrance), { addressOf: ({ runId }) => `/play/${runId}` }).open(
    sheetUrl,
  );
}
