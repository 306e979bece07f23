// Settles what the page looks like before it is first painted. Modules run too late, so this is a plain script.

{
  const page = document.documentElement;
  const { for: game, first, roadGame } = document.currentScript?.dataset ?? {};
  const LOOKS = [
    "theme",
    "felt",
    "back",
    "four-colour",
    "large-print",
    "left-handed",
    "contrast",
    "still",
    "slow",
  ];
  /** @type {Record<string, MediaQueryList>} Looks that the system can switch on too. */
  const SYSTEM = {
    contrast: matchMedia("(prefers-contrast: more), (forced-colors: active)"),
    still: matchMedia("(prefers-reduced-motion: reduce)"),
  };
  /** @type {Record<string, unknown>} */
  let chosen = {};

  /** The browser's own bars match the felt, once the styles have come. */
  const tint = () => {
    const edge = getComputedStyle(page).getPropertyValue("--felt-deep");
    if (edge) document.querySelector("[name=theme-color]")?.setAttribute("content", edge);
  };

  const dress = () => {
    for (const name of LOOKS) {
      const value = SYSTEM[name]?.matches || chosen[name];
      if (value) page.setAttribute(`data-${name}`, String(value));
      else page.removeAttribute(`data-${name}`);
    }
    tint();
    document.dispatchEvent(new Event("looks"));
  };

  const recall = () => {
    try {
      chosen = { ...JSON.parse(localStorage.getItem("demilune.settings") ?? "{}") };
    } catch {
      // Blocked or damaged storage leaves the looks as they are.
    }
    dress();
  };

  /** Whether something is stored for this game, or null if storage is blocked. @param {string} what @param {"localStorage" | "sessionStorage"} area */
  const has = (what, area) => {
    try {
      return Boolean(window[area].getItem(`demilune.${what}.${game}`));
    } catch {
      return null;
    }
  };

  /** The first that suits the window. @type {Record<string, MediaQueryList>} */
  const LAYOUTS = {
    sideways: matchMedia("(max-height: 480px) and (orientation: landscape)"),
    upright: matchMedia("(max-width: 999px)"),
  };
  const layOut = () => {
    page.dataset.layout = Object.keys(LAYOUTS).find((name) => LAYOUTS[name].matches) ?? "wide";
  };
  for (const query of Object.values(LAYOUTS)) query.addEventListener("change", layOut);
  layOut();

  recall();
  addEventListener("load", tint);
  addEventListener("storage", ({ key }) => (key ?? "demilune.settings") === "demilune.settings" && recall());
  addEventListener("pageshow", ({ persisted }) => persisted && recall());
  for (const query of Object.values(SYSTEM)) query.addEventListener("change", dress);
  document.addEventListener("setting", (event) => {
    const { detail, value } = /** @type {CustomEvent & {value: unknown}} */ (event);
    chosen[detail] = value;
    if (LOOKS.includes(detail)) dress();
  });

  // A player who has chosen a language is offered it on a page in any other. Anyone else is offered
  // their browser's language once. Nobody is redirected.
  const LANGUAGE = "demilune.language";

  /** @param {string} [choice] The empty string is a wish for no more offers. */
  const languageChoice = (choice) => {
    try {
      if (choice !== undefined) localStorage.setItem(LANGUAGE, choice);
      return localStorage.getItem(LANGUAGE);
    } catch {
      return ""; // With storage blocked, the offer would come on every page.
    }
  };

  /** @param {HTMLLinkElement} other This page in another language. */
  const offerLanguage = ({ href, hreflang, dataset }) => {
    const [strip, accept, decline] = ["aside", "a", "button"].map((tag) => document.createElement(tag));
    Object.assign(strip, { id: "language-offer", lang: hreflang }).setAttribute(
      "aria-label",
      `${dataset.offer}`,
    );
    Object.assign(accept, { href: new URL(href).pathname, hreflang, textContent: dataset.offer });
    decline.textContent = "×";
    decline.setAttribute("aria-label", `${dataset.decline}`);
    decline.onclick = () => {
      languageChoice("");
      page.classList.remove("offering");
      strip.remove();
    };
    strip.append(accept, decline);
    page.classList.add("offering");
    if (languageChoice() === null) languageChoice("");
    addEventListener("DOMContentLoaded", () => document.body.prepend(strip));
  };

  const others = /** @type {HTMLLinkElement[]} */ ([...document.querySelectorAll("link[data-offer]")]);
  const wanted = languageChoice() === null ? navigator.languages : [languageChoice()];
  const tongue = (/** @type {string | null} */ tag) => tag?.split("-")[0];
  // Somebody who asks for pt-PT is offered pt-BR, if there is nothing nearer.
  const [best] = wanted.flatMap((tag) => [
    ...others.filter(({ hreflang }) => hreflang === tag),
    ...others.filter(({ hreflang }) => tongue(hreflang) === tongue(tag)),
  ]);
  if (best && best.hreflang !== page.lang) offerLanguage(best);
  document.addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[hreflang]");
    if (!(link instanceof HTMLAnchorElement)) return;
    languageChoice(link.hreflang);
    // A game is found again in storage, but a puzzle or a heading only by its address.
    Object.assign(link, {
      search: /[?&](puzzle|lesson)=/.test(location.search) ? location.search : "",
      hash: location.hash,
    });
  });

  // The home page has room for Today and the road from the start, for anyone who has been at a table.
  try {
    const visited = Object.keys(localStorage).filter((key) =>
      /^demilune\.(current|choices|puzzles)/.test(key),
    );
    page.classList.toggle("returning", visited.length > 0);
    page.classList.toggle(
      "on-the-road",
      visited.some((key) => key.endsWith(`.${roadGame}`)),
    );
  } catch {
    // With storage blocked, everyone is a newcomer.
  }

  // The lesson has its room from the start, so that the piles never shift under a finger.
  const firstVisit = has("current", "localStorage") === false;
  const learning = (firstVisit || has("lesson", "sessionStorage") === true) && !/record/i.test(location.hash);
  page.classList.toggle("learning", learning);
  page.classList.toggle("first-board", firstVisit);

  // A newcomer's deal is asked for while the table's script loads, which saves a round trip.
  const served = !("serverless" in page.dataset);
  if (served && first && firstVisit && learning && !has("choices", "localStorage") && !location.search) {
    const { options, kind } = JSON.parse(first);
    const body = JSON.stringify({ game, options, kind });
    const signal = AbortSignal.timeout(8000);
    const response = fetch(`${page.dataset.home}/api/v1/deal`, { method: "POST", body, signal }).catch(
      () => undefined,
    );
    window.earlyDeal = { body, response };
  }
}
