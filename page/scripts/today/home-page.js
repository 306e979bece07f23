// The home page of a returning player. early.js has already made room for Today.

import { showRoad } from "../road/road-card.js";
import { listGames } from "../saves/store.js";
import { showToday } from "./today.js";
import { showUnfinished, unfinishedGames } from "./unfinished.js";

async function show() {
  const games = await listGames();
  if (games.length) document.documentElement.classList.add("returning");
  showRoad(games);
  showToday(games);
  showUnfinished(unfinishedGames(games).slice(1)); // The latest has the Continue tile.
}

show();
// A page that Back restores, or that waits in another tab, may be a game or a day behind.
addEventListener("pageshow", ({ persisted }) => persisted && show());
document.addEventListener("visibilitychange", () => document.hidden || show());
