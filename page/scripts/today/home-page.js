// The home page. For a returning player, early.js has already made room for Today.

import { download } from "../engine/files.js";
import { savesData, serverless } from "../frame/site.js";
import { showRoad } from "../road/road-card.js";
import { listGames } from "../saves/store.js";
import { showToday } from "./today.js";
import { showUnfinished, unfinishedGames } from "./unfinished.js";

async function show() {
  const games = await listGames();
  if (games.length) document.documentElement.classList.add("returning");
  showRoad(games);
  const continued = showToday(games);
  showUnfinished(unfinishedGames(games, continued?.id));
}

show();
// A page that Back restores, or that waits in another tab, may be a game or a day behind.
addEventListener("pageshow", ({ persisted }) => persisted && show());
document.addEventListener("visibilitychange", () => document.hidden || show());
// With no server, no move can be made without the engine, so it comes while this page is read.
if (serverless && !savesData) addEventListener("load", () => download());
