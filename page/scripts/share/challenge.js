// A challenge that arrives: a link to a deal, with a friend's result after its #.

import { Refusal } from "../engine/transport.js";
import { withDefaults } from "../game/options.js";
import { t } from "../language.js";
import { notify } from "../page.js";
import { dealOf, isBegun } from "../stats/games.js";
import { allPlays } from "../storage/saves.js";
import { BadChallenge, readChallenge, showingWords } from "./showing.js";

/** @import { Opening } from "../game/dealer.js" */
/** @typedef {{linkedStart: () => Promise<Opening>, resumed: (play: Play) => Promise<Opening | null>}} Dealer */

/** The game of the challenge in the address, unless that is unsound. @param {Dealer} dealer @returns {Promise<Opening | undefined>} */
export async function takeChallenge(dealer) {
  try {
    return await challengeGame(readChallenge(location.hash), dealer);
  } catch (error) {
    if (!(error instanceof BadChallenge || error instanceof Refusal)) throw error;
    notify(t("That challenge can’t be opened. {cause}", { cause: error.message }));
  } finally {
    // Without the link in the address, a reload resumes the game, and a bad link deals nothing.
    history.replaceState(null, "", location.pathname);
  }
}

/** @param {Showing} challenge @param {Dealer} dealer @returns {Promise<Opening>} */
async function challengeGame(challenge, { linkedStart, resumed }) {
  const fresh = await linkedStart();
  const { score } = fresh.view;
  if (challenge.made > score.of) throw new BadChallenge(t("Its result is not one that this game can have."));
  // The player's own game of these cards takes the challenge, so that there is never a second to hide it.
  const deal = dealOf(fresh.play, withDefaults());
  const tries = allPlays().filter(
    (play) => !play.shared && isBegun(play) && dealOf(play, withDefaults()) === deal,
  );
  const own = tries.find(({ won }) => won) ?? tries[0];
  const cursor = Math.min(own?.won?.moves ?? own?.cursor ?? 0, own?.record.moves.length ?? 0);
  const opening = (own?.record.moves.length && (await resumed({ ...own, cursor }))) || fresh;
  opening.play.challenge = challenge;
  opening.play.daily ??= fresh.play.daily;
  const intro =
    opening === fresh ? t("A challenge on these cards.") : t("A challenge on a deal that you have played.");
  return {
    ...opening,
    note: `${intro} ${t("Your friend: {result}.", { result: showingWords(challenge, score) })}`,
  };
}
