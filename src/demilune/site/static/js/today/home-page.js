// The home page of a returning player. early.js has already made room for Today.

import { showToday } from "./today.js";

showToday();
// A page that Back restores, or that waits in another tab, may be a game or a day behind.
addEventListener("pageshow", ({ persisted }) => persisted && showToday());
document.addEventListener("visibilitychange", () => document.hidden || showToday());
