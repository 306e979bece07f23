// A challenge that arrives: a link to a deal, with a friend's result after its #.

import { Refusal } from "../engine/transport.js";
import { withDefaults } from "../game/options.js";
import { notify } from "../page.js";
import { dealOf } from "../stats/games.js";
import { allPlays } from "../storage/saves.js";
import { BadChallenge, challengeHash, readChallenge, showingWords } from "./showing.js";

/** @import { Opening } from "../game/dealer.js" */
/** @typedef {{linkedStart: () => Promise<Opening>, resumed: (play: Play) => Promise<Opening | null>}} Dealer */

/** The game of the challenge in the address, unless that is unsound. @param {Dealer} dealer @returns {Promise<Opening | undefined>} */
export async function takeChallenge(dealer) {
  try {
    return await challengeGame(readChallenge(location.hash), dealer);
  } catch (error) {
    if (!(error instanceof BadChallenge || error instanceof Refusal)) throw error;
    notify(`That challenge can’t be opened. ${error.message}`);
  } finally {
    // Without the link in the address, a reload resumes the game, and a bad link deals nothing.
    history.replaceState(null, "", location.pathname);
  }
}

/** @param {Showing} challenge @param {Dealer} dealer @returns {Promise<Opening>} */
async function challengeGame(challenge, { linkedStart, resumed }) {
  const fresh = await linkedStart();
  const { score } = fresh.view;
  if (challenge.made > score.of) throw new BadChallenge("Its result is not one that this game can have.");
  fresh.play.challenge = challenge;
  const nameOf = (/** @type {Play} */ play) =>
    play.challenge && dealOf(play, withDefaults()) + challengeHash(play.challenge);
  const taken = allPlays().find((play) => nameOf(play) === nameOf(fresh.play));
  const opening = (taken && (await resumed(taken))) || fresh;
  return { ...opening, note: `A challenge on these cards. Your friend: ${showingWords(challenge, score)}.` };
}
