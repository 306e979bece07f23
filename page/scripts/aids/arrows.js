// Moves drawn as arrows over the cards.

import { CARD_HEIGHT } from "../board/layout.js";
import { make, shape } from "../frame/elements.js";
import { t } from "../words/language.js";

/** @import { Table } from "../board/table.js" */

// In card widths.
const SHAFT = 0.07;
const HEAD = { length: 0.38, width: 0.22 };

const MEANINGS = { played: t("Your move"), better: t("Better") };

/** Says what the arrows on the table mean. */
export const ARROW_KEY = make("p", { class: "arrow-key row", "aria-hidden": "true" });

/**
 * Draw each move that carries or pairs cards. A deal or a shuffle has no arrow.
 * @param {Table} table @param {View} view @param {{played?: string, better?: string}} moves @param {AbortSignal} until
 */
export function drawArrows(table, view, moves, until) {
  table.board.querySelector(".arrows")?.remove();
  const layer = shape("svg", { class: "arrows", "aria-hidden": "true" });
  const arrows = /** @type {const} */ (["played", "better"]).flatMap((kind) => {
    const [grip] = view.legal.find((legal) => legal.move === moves[kind])?.grips ?? [];
    return grip ? { kind, grip } : [];
  });
  const draw = () =>
    layer.replaceChildren(
      ...arrows.map(({ kind, grip }) => shape("polygon", { class: kind, points: outline(table, grip) })),
    );
  ARROW_KEY.replaceChildren(...arrows.map(({ kind }) => make("span", { class: kind }, MEANINGS[kind])));
  const resizing = new ResizeObserver(draw);
  resizing.observe(table.board);
  table.board.append(layer);
  until.addEventListener("abort", () => {
    resizing.disconnect();
    layer.remove();
    ARROW_KEY.replaceChildren();
  });
}

/** From below one card's rank to below the other's, so that it hides neither. @param {Table} table @param {Move["grips"][0]} grip */
function outline({ size, cards, piles, places }, grip) {
  const top = piles.find(({ name }) => name === grip.to)?.cards.at(-1)?.[0] ?? -1;
  const [from, to] = [cards.get(grip.card)?.rest, cards.get(top)?.rest ?? places.get(grip.to)?.spot];
  if (!from || !to) return "";
  const covered = !piles.some((pile) => pile.cards.at(-1)?.[0] === grip.card);
  const start = { x: from.x + size / 2, y: from.y + size * (covered ? 0.15 : CARD_HEIGHT * 0.62) };
  const [dx, dy] = [to.x + size / 2 - start.x, to.y + size * CARD_HEIGHT * 0.62 - start.y];
  const length = Math.hypot(dx, dy) / size;
  const neck = length - HEAD.length;
  const side = [
    [0, SHAFT],
    [neck, SHAFT],
    [neck, HEAD.width],
  ];
  const corners = [...side, [length, 0], ...side.map(([along, across]) => [along, -across]).reverse()];
  return corners
    .map(([along, across]) => [
      start.x + (along * dx - across * dy) / length,
      start.y + (along * dy + across * dx) / length,
    ])
    .join(" ");
}
