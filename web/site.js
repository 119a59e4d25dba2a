// @ts-check
// What all the site's scripts share: packs, the address, the visitor's place, and long tables.
// A text in double square brackets is translated when the site is built.
"use strict";
/* exported fold, element, pageLink, loadEvents, LongTable */

const ROOT = document.documentElement.dataset.root ?? "";
const ROWS_AT_A_TIME = 100;
const MOST_ROWS_PRINTED = 5000;
const FAILED = "[[The data could not be loaded. Check the connection, and reload the page.]]";

/** @type {(text: string) => string} Lower case, without accents or punctuation. */
const fold = (text) =>
  text.normalize("NFKD").replace(/[\p{M}\p{DI}]/gu, "").toUpperCase().toLowerCase().replace(/ς/g, "σ")
    .replace(/[^\p{L}\p{N}]+/gu, " ").trim();

/** @type {(tag: string, text: string, properties?: object) => HTMLElement} */
const element = (tag, text, properties) =>
  Object.assign(document.createElement(tag), { textContent: text }, properties);

/** @type {(kind: "players" | "events", key: number, text: string) => HTMLElement} */
const pageLink = (kind, key, text) =>
  element("a", text, {
    href: document.documentElement.dataset.packed?.includes(kind) ? `${ROOT}${kind}/index.html?${key}` : `${ROOT}${kind}/${key}.html`,
  });

/**
 * A pack is a script, not a data file, because a browser lets a page on a disk load nothing else.
 * @param {string} address
 * @returns {Promise<string>} the text that the pack holds
 */
async function loadPack(address) {
  /** @type {string} */
  const packed = await new Promise((resolve, onerror) => {
    const onload = () => {
      resolve(Reflect.get(window, "ratebookPack"));
      Reflect.deleteProperty(window, "ratebookPack");
    };
    document.head.append(element("script", "", { src: address, onload, onerror }));
  });
  const characters = atob(packed);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  const inflater = new (Reflect.get(window, "DecompressionStream"))("deflate");
  return new Response(new Response(bytes).body?.pipeThrough(inflater)).text();
}

/**
 * @typedef {object} SiteEvent
 * @property {number} number
 * @property {string} name
 * @property {string} list "" if the book has one
 * @property {string} dates
 * @property {string} system
 * @property {string} players
 * @property {string} games
 */

/** @returns {Promise<SiteEvent[]>} the latest first, as src/present/site/event_page.c writes them */
async function loadEvents() {
  const lines = (await loadPack(`${ROOT}data/events.js`)).split("\n").filter(Boolean);
  return lines.map((line) => {
    const [name, list, dates, system, number, players, games] = line.split("\t");
    return { number: +number, name, list, dates, system, players, games };
  });
}

/**
 * A browser cannot return to a place on a page that a script draws, so the history keeps it.
 * @param {() => number} rows how many are shown
 */
function keepPlace(rows) {
  let timer = 0;
  const save = () => history.replaceState({ top: scrollY, rows: rows() }, "");
  addEventListener("click", save, { capture: true });
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(save, 150);
  });
  addEventListener("popstate", () => clearTimeout(timer));
}

/** @returns {URLSearchParams} the choices that the address holds */
const addressChoices = () => new URLSearchParams(location.hash.slice(1));

/** @param {Record<string, string>} choices */
function writeChoices(choices) {
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(choices).filter(([, value]) => value))}`);
}

/** @typedef {(string | Node)[]} Cell */

/**
 * A table whose items are all in memory, and few on the page. Its form's choices are kept in the
 * address, so that Back and bookmarks bring them back.
 * @template Item
 */
class LongTable {
  /**
   * @param {string} id of its section
   * @param {{none: string, one: string, many: string, some: string}} words for the count
   * @param {(item: Item) => Cell[]} cellsOf
   */
  constructor(id, words, cellsOf) {
    this.section = /** @type {HTMLElement} */ (document.getElementById(id));
    this.form = /** @type {HTMLFormElement} */ (this.section.querySelector("form"));
    this.fields = /** @type {HTMLInputElement[]} */ ([...this.form.elements]);
    this.body = /** @type {HTMLTableSectionElement} */ (this.section.querySelector("tbody"));
    this.more = /** @type {HTMLButtonElement} */ (this.section.querySelector(".more button"));
    this.words = words;
    this.cellsOf = cellsOf;
    /** @type {Item[]} */
    this.items = [];
    this.redraw = () => {};
    this.form.onsubmit = (event) => event.preventDefault();
    this.form.oninput = (event) => {
      const changed = this.fields.filter((field) => "ready" in this.section.dataset || field === event.target);
      this.choose(Object.fromEntries(changed.map((field) => [field.name, field.value])));
    };
    this.more.onclick = () => this.extend(Math.max(ROWS_AT_A_TIME, Math.min(this.body.rows.length, MOST_ROWS_PRINTED)));
    this.readAddress();
  }

  readAddress() {
    for (const field of this.fields) {
      field.value = addressChoices().get(field.name) ?? "";
      field.value ||= ""; // a menu has no such choice
    }
  }

  /** @param {Record<string, string>} choices */
  choose(choices) {
    writeChoices({ ...Object.fromEntries(addressChoices()), ...choices });
    this.redraw();
  }

  /** @param {string} text above the rows; "" for none */
  tell(text) {
    Object.assign(/** @type {HTMLElement} */ (this.section.querySelector("[role=alert]")), { textContent: text, hidden: !text });
  }

  /** @param {number} count how many more rows to show */
  extend(count) {
    for (const item of this.items.slice(this.body.rows.length, this.body.rows.length + Math.max(count, 0))) {
      const row = document.createElement("tr");
      for (const parts of this.cellsOf(item)) row.insertCell().append(...parts);
      this.body.append(row);
    }
    const [shown, total] = [this.body.rows.length, this.items.length];
    const { none, one, many, some } = this.words;
    this.more.hidden = shown === total;
    /** @type {HTMLElement} */ (this.section.querySelector("[role=status]")).textContent =
      (total === 0 ? none : total === 1 ? one : shown === total ? many : some)
        .replace("{shown}", String(shown)).replace("{total}", String(total));
  }

  /**
   * @param {() => Promise<(choices: URLSearchParams) => Item[]>} load gives what finds the items
   * @returns {Promise<void>}
   */
  async start(load) {
    this.section.setAttribute("aria-busy", "true");
    this.tell("[[Loading…]]");
    const find = await load().catch(() => null);
    this.section.removeAttribute("aria-busy");
    if (!find) {
      for (const control of this.section.querySelectorAll("input, select, button")) control.setAttribute("disabled", "");
      this.tell(FAILED);
      return;
    }
    this.redraw = () => {
      this.tell("");
      this.items = find(addressChoices());
      this.body.replaceChildren();
      this.extend(Math.max(ROWS_AT_A_TIME, history.state?.rows ?? 0));
    };
    const follow = () => {
      const top = history.state?.top;
      this.readAddress();
      this.redraw();
      if (top !== undefined) scrollTo(0, top);
    };
    addEventListener("hashchange", () => location.hash === "#main" || follow());
    addEventListener("beforeprint", () => this.extend(MOST_ROWS_PRINTED - this.body.rows.length));
    follow();
    keepPlace(() => this.body.rows.length);
    this.section.dataset.ready = "";
  }
}

/**
 * Puts the page that the address names, "?12" or "?3-12", in the place of the placeholder.
 * @param {HTMLElement} placeholder
 * @returns {Promise<void>}
 */
async function showPackedPage(placeholder) {
  const { span, packs = "" } = placeholder.dataset;
  const [, group = "", key] = /^\?(\d+-)?(\d+)/.exec(location.search) ?? [];
  if (key && span === "0") return location.replace(`${group}${key}.html${location.hash}`);
  const pack = `${group}${Math.floor(Number(key) / Number(span))}`;
  const text = packs.split(" ").includes(pack) ? await loadPack(`${pack}.js`).catch(() => null) : "";
  const page = text?.split("\x1e").find((record) => record.startsWith(`${key}\x1f`));
  const heading = /** @type {HTMLTitleElement} */ (document.querySelector("title"));
  const [, title = "[[Error]]", body] = page?.split("\x1f") ?? [];
  heading.innerHTML = heading.innerHTML.replace("[[Loading…]]", () => title);
  if (!page) {
    placeholder.textContent = text === null ? FAILED : "[[There is no such page.]]";
    placeholder.classList.add(text === null ? "failed" : "missing");
    return;
  }
  placeholder.outerHTML = body;
  if (history.state) scrollTo(0, history.state.top);
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
  keepPlace(() => 0);
}

const packedPage = document.getElementById("packed");
if (packedPage) showPackedPage(packedPage);
