// Tells the player why the engine does not answer.

import { warn } from "../frame/messages.js";
import { serverless } from "../frame/site.js";
import { t, term } from "../words/language.js";
import { startAgain } from "./crashes.js";
import { engineState } from "./device.js";

/** By the state of the device's engine. On a static site, one that is still starting is no trouble. */
const TROUBLES = {
  local: t("Something went wrong. Your game is kept. Trying again…"),
  crashed: t("Setting up the table closed this page last time. Closing other tabs may help."),
  unfit: serverless
    ? t("This browser is too old to run the game. Try another, or update this one.")
    : t("This browser can’t play offline. Your game is kept. Waiting for the server…"),
  remote: serverless
    ? t("The game can’t be fetched. Check your connection. Trying again…")
    : t("The server can’t be reached. Your game is kept. Trying again…"),
};

export const trouble = () => (serverless && !engineState() ? "" : TROUBLES[engineState() ?? "remote"]);

export const sayTrouble = () =>
  warn(
    trouble(),
    engineState() === "crashed" ? { label: term("button", "Try again"), run: startAgain } : undefined,
  );
