// A game's chances as a graph, with its shuffles and mistakes marked. It is also the slider that steps through the game.

import { make, shape } from "../frame/elements.js";
import { inShort } from "../words/chances.js";
import { capitalised, listed, t, term } from "../words/language.js";

/** @typedef {{count: number, sign: string, kind: string, name?: string}} Pin A place on the graph that the review talks about. The key has its name. */

const SNAP = 10; // Pixels. A finger this near to a pin means the pin.

/** The picture alone. */
export class Plot {
  #area = shape("polygon", {});
  #curve = shape("polyline", {});
  #marks = make("div");
  #length;
  #shuffles;

  /** @param {number} length In moves. @param {number[]} shuffles Their move numbers. */
  constructor(length, shuffles = []) {
    this.#length = length;
    this.#shuffles = shuffles;
    const picture = shape("svg", { viewBox: `0 0 ${length} 1`, preserveAspectRatio: "none" });
    picture.append(this.#area, this.#curve);
    this.element = make("div", { class: "plot", "aria-hidden": "true" }, picture, this.#marks);
  }

  /** Gives the points that it joins. @param {ReviewStep["chances"]} chances @param {Pin[]} pins */
  draw(chances, pins) {
    const known = chances.flatMap((value, count) => (value === null ? [] : [[count, value]]));
    const points = known.length > 1 ? known : [];
    const curve = points.map(([count, value]) => `${count},${1 - value}`).join(" ");
    this.#curve.setAttribute("points", curve);
    this.#area.setAttribute("points", curve && `${points[0][0]},1 ${curve} ${points.at(-1)?.[0]},1`);
    this.#marks.replaceChildren(
      ...this.#shuffles.map((count) => this.placed(make("i", { class: "shuffled" }), count)),
      ...[...pins].reverse().map(({ count, sign, kind }) => {
        const pin = make("b", { class: `pin ${kind}` }, sign);
        pin.style.top = `${100 * (1 - heightAt(points, count))}%`;
        return this.placed(pin, count);
      }),
    );
    return points;
  }

  /** @param {HTMLElement} mark @param {number} count */
  placed(mark, count) {
    mark.style.left = `${(100 * count) / this.#length}%`;
    return mark;
  }
}

export class Graph {
  #key = make("span", { class: "key row" });
  #needle = make("i", { class: "needle" });
  #scale = make("div", { class: "scale", "aria-hidden": "true" });
  #spoken = make("p", { id: "graph-words", hidden: "" });
  /** @type {Pin[]} */
  #pins = [];
  #plot;
  #shuffles;
  #slider;

  /** @param {number} length In moves. @param {number[]} shuffles Their move numbers. @param {(count: number) => void} seek */
  constructor(length, shuffles, seek) {
    this.#plot = new Plot(length, shuffles);
    this.#shuffles = shuffles;
    const range = { type: "range", min: "0", max: String(length) };
    this.#slider = make("input", {
      ...range,
      "aria-label": term("noun", "Move"),
      "aria-describedby": "graph-words",
    });
    this.#slider.addEventListener("input", () => seek(this.#slider.valueAsNumber));
    const plot = this.#plot.element;
    plot.append(this.#needle);
    this.element = make("div", { class: "graph" }, this.#slider, plot, this.#scale, this.#spoken);
    this.caption = make(
      "p",
      { class: "graph-caption row apart", "aria-hidden": "true" },
      make("span", { class: "subject" }, t("Your chances")),
      this.#key,
    );

    /** @param {PointerEvent} event */
    const follow = ({ clientX, buttons, type }) => {
      if (!buttons) return;
      const { left, width } = plot.getBoundingClientRect();
      const at = Math.max(0, Math.min(1, (clientX - left) / width)) * length;
      const away = (/** @type {Pin} */ { count }) => (Math.abs(count - at) * width) / length;
      const [pin] = this.#pins.filter((pin) => away(pin) < SNAP).sort((a, b) => away(a) - away(b));
      seek(pin && type === "pointerdown" ? pin.count : Math.round(at));
    };
    this.element.addEventListener("pointerdown", (event) => {
      this.element.setPointerCapture(event.pointerId);
      follow(event);
    });
    this.element.addEventListener("pointermove", (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) follow(event);
    });
    this.element.addEventListener("click", () => this.#slider.focus());
  }

  /** @param {Pick<ReviewStep, "chances" | "exact">} measured @param {Pin[]} pins */
  draw({ chances, exact }, pins) {
    this.#pins = pins;
    const points = this.#plot.draw(chances, pins);
    this.element.classList.toggle("bare", !points.length);
    const ends =
      exact.length === points.length
        ? [t("Yes"), t("No")]
        : [100, 0].map((number) => t("{number}%", { number }));
    this.#scale.replaceChildren(...ends.map((end) => make("span", {}, end)));
    const names = new Map(pins.map(({ kind, name }) => [`pin ${kind}`, name]));
    if (this.#shuffles.length) names.set("shuffled", term("noun", "shuffle"));
    this.#key.replaceChildren(
      ...[...names].map(([kind, name = ""]) =>
        make("span", {}, make("i", { class: kind }), capitalised(name)),
      ),
    );
    this.caption.hidden = !points.length;
    this.#spoken.textContent = spokenGraph(points, exact, this.#shuffles);
  }

  /** @param {number} count @param {string} words */
  point(count, words) {
    this.#plot.placed(this.#needle, count);
    this.#slider.value = String(count);
    this.#slider.setAttribute("aria-valuetext", words);
  }
}

/** @param {number[][]} points @param {number} count */
function heightAt(points, count) {
  const [before, after] = [points.findLast(([at]) => at <= count), points.find(([at]) => at >= count)];
  if (!before || !after) return 0.5;
  return before[1] + ((after[1] - before[1]) * (count - before[0])) / (after[0] - before[0] || 1);
}

/** The two ends, and each large change between them. @param {number[][]} points @param {number[]} exact @param {number[]} shuffles */
function spokenGraph(points, exact, shuffles) {
  const told = points.slice(0, 1);
  for (const point of points.slice(1)) {
    if (point === points.at(-1) || Math.abs(point[1] - told[told.length - 1][1]) >= 0.2) told.push(point);
  }
  const course = told.map(([at, value]) => {
    const slots = { chances: inShort(value, exact.includes(at)), number: at };
    return at ? t("{chances} after move {number}", slots) : t("{chances} at the start", slots);
  });
  const chances = course.length ? t("Your chances were {course}.", { course: listed(course) }) : "";
  const shuffled = shuffles.length
    ? t("Shuffles, by move: {numbers}.", { numbers: listed(shuffles.map(String)) })
    : "";
  return `${chances} ${shuffled}`.trim();
}
