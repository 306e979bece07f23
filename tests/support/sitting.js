// A player at the toy game's table, who drives the real session, storage and counting.

import { clock, page, toTab, viewOf } from "./tab.js";

const script = (name) => import(`../../page/scripts/${name}.js`);
const { Session, upTo } = await script("game/session");
const { noteHelp } = await script("coach/client");
const { results } = await script("stats/tally");
const { exportText, merge, putBack, reset } = await script("storage/archive");
const { readExport } = await script("storage/export-file");
const { playable } = await script("storage/playable");
const { load, newPlay, soundPlays } = await script("storage/saves");
const { begin, firstGame, switchTo } = await script("game/dealer");
const { unfinished } = await script("stats/games");

const dealt = (deal, options = {}) => newPlay({ format: 1, game: "criss-cross", options, deal, moves: [] });
const shown = (play) => viewOf(upTo(play.record, play.cursor));

export const history = () => results(soundPlays(), { strict: false });
export const outcomes = () => history().map(({ outcome }) => outcome);
export const shelf = () => unfinished(soundPlays());
export { exportText };

export class Sitting {
  tab = toTab();

  /** Open a tab. @param [address] What follows the page's path. */
  static async at(address) {
    const sitting = new Sitting();
    await sitting.reload(address);
    return sitting;
  }

  get play() {
    return this.session.play;
  }

  async #load(address = "") {
    const [search, hash] = address.split(/(?=#)/);
    Object.assign(
      location,
      search.startsWith("#") ? { search: "", hash: search } : { search, hash: hash ?? "" },
    );
    const opening = await firstGame();
    this.session = new Session(opening.play, opening.view);
    page.offers = [];
    begin(this.session, opening);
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
    switchTo(this.session, { play, view: shown(play), cause });
  }

  move = (text = "on") => this.#act(() => this.session.move(text));
  undo = () => this.#act(() => this.session.undo());
  redo = () => this.#act(() => this.session.redo());
  hint = () => this.#act(() => noteHelp(this.session));
  reload = (address) => this.#act(() => this.#load(address));
  restart = () => this.#act(() => this.session.jump(0));
  acceptOffer = () => this.#act(() => page.offers[0]());
  reset = () => this.#act(() => reset(this.play));
  deal = (number, options) => this.#act(() => this.#switchTo(dealt(number, options), "deal"));
  open = (id) => this.#act(() => id === this.play.id || this.#switchTo(load(id), "resume"));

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
