// The contact form: sending it, and keeping its text and its game until the server has it.

import { find } from "../frame/elements.js";
import { dropValue, keepValue, valueAt } from "../storage/local.js";
import { t } from "../words/language.js";

/** @typedef {{name: string, record: GameRecord}} Subject The game that a message is about. */

const DRAFT = "demilune.draft";
const PATIENCE = 15000;

const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @returns {{format?: number, token?: string, message?: string, reply?: string, attach?: boolean, game?: Subject}} */
const readDraft = () => valueAt(DRAFT) ?? {};

/** If storage will not take it, the text is still in the form. @param {object | null} draft */
const writeDraft = (draft) => (draft ? keepValue(DRAFT, draft) : dropValue(DRAFT));

/** @param {string} address @param {object} message @returns {Promise<string>} What went wrong, if anything. */
async function post(address, message) {
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(message),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { stored, error } = await response.json();
    if (stored) return "";
    if (typeof error === "string") return t("Not sent. {cause}", { cause: error });
  } catch {
    // No answer, or one that is not the server's.
  }
  return t("No answer came from the server. Your text is kept, so try again in a while.");
}

export class ContactForm {
  /** The same in every try at one message, so that the server stores it once. */
  #token = newToken();
  #sending = false;
  /** @type {Subject | undefined} */
  #game;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.form = form;
    form.addEventListener("input", () => this.#keep());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#sending) this.#send();
    });
  }

  /** Show the fields, with any message that was left unsent. @param {Subject} [onTable] */
  open(onTable) {
    const { message, reply, attach } = this.form;
    const draft = readDraft();
    this.#showThanks(false);
    if (!message.value) this.#game = onTable;
    if (draft.message && ["", draft.message].includes(message.value)) {
      const kept = draft.game?.record && draft.game;
      this.#token = draft.token ?? this.#token;
      this.#game = kept ?? onTable;
      message.value = draft.message;
      reply.value = draft.reply ?? "";
      // If the draft kept no game, its tick must not attach the one on this table.
      attach.checked = Boolean(kept && draft.attach);
    }
    this.#showGame(onTable);
  }

  /** Name the game that would be sent, and offer the table's if that is another. @param {Subject} [onTable] */
  #showGame(onTable) {
    const part = find(".contact-game", this.form);
    const swap = find("button", part);
    part.hidden = !this.#game;
    find("small", part).textContent = this.#game?.name ?? "";
    swap.hidden = !onTable || JSON.stringify(onTable.record) === JSON.stringify(this.#game?.record);
    swap.onclick = () => {
      if (this.#sending) return;
      this.#game = onTable;
      this.form.attach.checked = true;
      this.form.attach.focus();
      this.#showGame(onTable);
      this.#keep();
    };
  }

  get #typed() {
    return { token: this.#token, message: this.form.message.value, reply: this.form.reply.value };
  }

  #keep() {
    if (this.#typed.message)
      writeDraft({ ...this.#typed, attach: this.form.attach.checked, game: this.#game });
    else if (readDraft().token === this.#token) writeDraft(null);
  }

  async #send() {
    const { form } = this;
    const record = form.attach.checked ? this.#game?.record : undefined;
    this.#keep();
    this.#showSending(true);
    const problem = await post(form.dataset.api ?? "", { ...this.#typed, record });
    this.#showSending(false, problem);
    if (problem) return;
    form.reset();
    if (readDraft().token === this.#token) writeDraft(null);
    this.#token = newToken();
    this.#showThanks(true);
    find(".contact-thanks", this.form).focus();
  }

  /** Nothing is disabled, which would lose the focus. @param {boolean} sending */
  #showSending(sending, problem = "") {
    this.#sending = this.form.message.readOnly = this.form.reply.readOnly = sending;
    find(".contact-send button", this.form).textContent = sending ? t("Sending…") : t("Send");
    find(".contact-problem", this.form).textContent = problem;
  }

  /** @param {boolean} shown */
  #showThanks(shown) {
    find(".contact-fields", this.form).hidden = shown;
    find(".contact-thanks", this.form).hidden = !shown;
  }
}
