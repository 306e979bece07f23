// A result that is shown to a friend, in words and in a link. Nothing here touches the page or storage.

import { madeOf, shuffleCount } from "./counts.js";
import { counted, t } from "./language.js";

const CHALLENGE_FORMAT = 1;
const CHALLENGE = /^#challenge(?:=|%3D)(\d{1,4})\.(?:(\d{1,3})\.(\d{1,5})\.(\d{1,3})\.(own|coached))?/i;

export class BadChallenge extends Error {}

/** How the game on the table stands. @param {{helped?: number, won?: {moves?: string, assisted?: boolean}}} game @param {View} view @returns {SharedResult} */
export const resultOf = ({ won, helped }, { score, record: { moves }, shuffles }) => ({
  made: score.made,
  moves: moves.length,
  shuffles: shuffles?.made.length ?? 0,
  assisted: won?.moves === moves.join(" ") ? Boolean(won.assisted) : helped !== undefined,
});

/** Such as "won in 120 moves, 3 shuffles". It names no card or move. @param {SharedResult} result @param {View["score"]} scale */
export function resultWords({ made, moves, shuffles, assisted }, scale) {
  const won = made === scale.of;
  const facts = [
    won ? counted("won in {count} move", "won in {count} moves", moves) : madeOf(made, scale),
    won && shuffles && shuffleCount(shuffles),
    assisted && t("with the coach"),
  ];
  return facts.filter(Boolean).join(", ");
}

/** Who did better: by score, and between wins by fewer shuffles, then moves. @param {SharedResult} mine @param {SharedResult} theirs @param {Score} scale */
export function whoLeads(mine, theirs, { of }) {
  const thrift = mine.made === of ? theirs.shuffles - mine.shuffles || theirs.moves - mine.moves : 0;
  return Math.sign(mine.made - theirs.made || thrift);
}

/** It ends in a word, so that a link that is cut short never passes for another result. @param {SharedResult} result */
export const challengeHash = ({ made, moves, shuffles, assisted }) =>
  `#challenge=${[CHALLENGE_FORMAT, made, moves, shuffles, assisted ? "coached" : "own"].join(".")}`;

/** @param {string} hash @returns {SharedResult} */
export function readChallenge(hash) {
  const [, format, made, moves, shuffles, help] = CHALLENGE.exec(hash) ?? [];
  if (Number(format) > CHALLENGE_FORMAT) throw new BadChallenge(t("It comes from a newer Demilune."));
  if (Number(format) !== CHALLENGE_FORMAT || !help || Number(shuffles) > Number(moves)) {
    throw new BadChallenge(t("Its result is cut short or damaged."));
  }
  return {
    made: Number(made),
    moves: Number(moves),
    shuffles: Number(shuffles),
    assisted: /coached/i.test(help),
  };
}
