// A player at the toy game's table, who drives the real session, storage and counting.

import { clock, toTab, viewOf } from "./tab.js";

const script = (name) => import(`../../src/demilune/site/static/js/${name}.js`);
const { Session, upTo } = await script("game/session");
const { noteHelp } = await script("coach/client");
const { results } = await script("stats/tally");
const { exportText, merge, putBack, reset, soundPlays } = await script("storage/archive");
const { readExport } = await script("storage/export-file");
const { playable } = await script("storage/playable");
const { current, dropUntouched, load, newPlay } = await script("storage/saves");

const dealt = (deal, options = {}) => newPlay({ format: 1, game: "criss-cross", options, deal, moves: [] });
const shown = (play) => viewOf(upTo(play.record, play.cursor));

export const history = () => results(soundPlays(), { strict: false });
export const outcomes = () => history().map(({ outcome }) => outcome);
export { exportText };

export class Sitting {
  tab = toTab();

  /** @param [deal] That of a link. */
  constructor(deal) {
    this.load(deal);
  }

  get play() {
    return this.session.play;
  }

  load(deal) {
    const saved = !deal && current("criss-cross");
    const play = saved || dealt(deal ?? 1);
    this.session = new Session(play, shown(play));
    this.session.open(play, shown(play), saved ? "resume" : "deal");
  }

  /** Do something in this tab a second later, and wait for its view. */
  async #act(work) {
    toTab(this.tab);
    clock.now += 1000;
    const done = await work();
    await new Promise(setImmediate);
    return done;
  }

  #switchTo(play, cause) {
    dropUntouched(this.play);
    this.session.open(play, shown(play), cause);
  }

  move = (text = "on") => this.#act(() => this.session.move(text));
  undo = () => this.#act(() => this.session.undo());
  redo = () => this.#act(() => this.session.redo());
  hint = () => this.#act(() => noteHelp(this.session));
  reload = (deal) => this.#act(() => this.load(deal));
  reset = () => this.#act(() => reset(this.play));
  deal = (number, options) => this.#act(() => this.#switchTo(dealt(number, options), "deal"));
  open = (id) => this.#act(() => id === this.play.id || this.#switchTo(load(id), "resume"));
  hearOtherTabs = () => this.#act(() => this.tab.dispatchEvent(new Event("storage")));

  import = (text) =>
    this.#act(async () => {
      const file = readExport(Buffer.from(text));
      const plays = await playable(file.plays);
      const counts = merge({ ...file, plays });
      const [back] = putBack(plays, this.play);
      const stored = load(this.play.id);
      if (back || stored.revision !== this.play.revision) this.#switchTo(back ?? stored, "resume");
      return counts;
    });
}
