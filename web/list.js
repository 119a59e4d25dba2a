// @ts-check
// Searches, filters and sorts a list. All its players are in memory, and few are on the page.
// The choices are kept in the address, so that Back and bookmarks bring them back.
"use strict";

/**
 * @typedef {object} Player
 * @property {number} rank
 * @property {string} link "" for a player with no page
 * @property {string} id
 * @property {string} name
 * @property {string} title
 * @property {string} club
 * @property {string} sex
 * @property {number} born 0 if unknown
 * @property {number} rating 0 if none
 * @property {number} deviation
 * @property {number | null} change
 * @property {number} periodGames
 * @property {number} games
 * @property {string} status
 * @property {boolean} inactive
 * @property {string} words what a search looks in; it begins with the name in Latin letters
 */

const ROWS_AT_A_TIME = 100;
const MOST_ROWS_PRINTED = 5000;

/** Letters with no accent to strip, and Greek and Cyrillic as a Latin keyboard would type them. */
const LATIN = new Map(
  `ø:o ł:l đ:d ð:d ħ:h ı:i ß:ss æ:ae œ:oe þ:th ου:ou αυ:av ευ:ev α:a β:v γ:g δ:d ε:e ζ:z η:i θ:th
  ι:i κ:k λ:l μ:m ν:n ξ:x ο:o π:p ρ:r σ:s τ:t υ:y φ:f χ:ch ψ:ps ω:o а:a б:b в:v г:g д:d е:e ж:zh з:z
  и:i і:i к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f х:kh ц:ts ч:ch ш:sh щ:shch ъ: ы:y ь: э:e ю:yu я:ya`
    .split(/\s+/)
    .map((pair) => /** @type {[string, string]} */ (pair.split(":"))),
);

/** @type {(text: string) => string} Lower case, without accents or punctuation. */
const fold = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/ς/g, "σ").replace(/[^\p{L}\p{N}]+/gu, " ").trim();

/** @type {(folded: string) => string} */
const inLatin = (folded) => folded.replace(/[οαε]υ|[^ -z]/g, (letters) => LATIN.get(letters) ?? letters);

/**
 * @param {string} line as src/present/site/list_page.c writes it
 * @param {number} index
 * @returns {Player}
 */
function readPlayer(line, index) {
  const [link, id, name, title, club, sex, born, rating, deviation, change, periodGames, games, status, inactive] =
    line.split("\t");
  const folded = fold(name);
  return {
    rank: index + 1, link, id, name, title, club, sex, status,
    born: +born, rating: +rating, deviation: +deviation, change: change ? +change : null,
    periodGames: +periodGames, games: +games, inactive: inactive === "1",
    words: `${inLatin(folded)} ${folded} ${fold(id)}`,
  };
}

/** @type {Record<string, (player: Player) => boolean>} */
const ACTIVITIES = {
  played: (player) => player.periodGames > 0,
  idle: (player) => player.periodGames === 0,
  active: (player) => !player.inactive,
  inactive: (player) => player.inactive,
};

/**
 * @param {Record<string, string>} choices
 * @param {number} year in which ages are counted
 * @returns {(player: Player) => boolean}
 */
function filterFor({ q, club, sex, age, activity }, year) {
  const sought = fold(q).split(" ").filter(Boolean);
  const [youngest, oldest] = age.split("-").map(Number);
  return (player) =>
    (!club || player.club === club) &&
    (!sex || player.sex === sex) &&
    (!age || (year - player.born >= youngest && year - player.born <= oldest)) &&
    (!activity || ACTIVITIES[activity](player)) &&
    sought.every((word) => player.words.includes(word));
}

/** @type {Record<string, (player: Player) => string | number | null>} Null goes last either way. */
const SORT_KEYS = {
  rank: (player) => player.rank,
  name: (player) => player.words,
  id: (player) => player.id.replace(/\d+/, (digits) => digits.padStart(20, "0")),
  club: (player) => inLatin(fold(player.club)) || null,
  born: (player) => player.born || null,
  rating: (player) => player.rating || null,
  change: (player) => player.change,
  periodGames: (player) => player.periodGames,
  games: (player) => player.games,
};
const LOWEST_FIRST = ["rank", "name", "id", "club"];

/**
 * @param {Player[]} players by rank, which settles ties
 * @param {string} column
 * @param {boolean} ascending
 * @returns {Player[]}
 */
function sorted(players, column, ascending) {
  const sign = ascending ? 1 : -1;
  return players
    .map((player) => ({ player, key: SORT_KEYS[column](player) }))
    .sort(({ key: a }, { key: b }) => (a === b ? 0 : a === null ? 1 : b === null ? -1 : a < b ? -sign : sign))
    .map(({ player }) => player);
}

/** @type {(tag: string, text: string, properties?: object) => HTMLElement} */
const element = (tag, text, properties) =>
  Object.assign(document.createElement(tag), { textContent: text }, properties);

/**
 * @param {Player} player
 * @param {string} root the way from this page to the site's folder
 * @returns {HTMLTableRowElement}
 */
function drawRow(player, root) {
  const { link, name, title, change, deviation } = player;
  const tags = [player.status, player.inactive ? "inactive" : ""].filter((tag) => tag && tag !== "rated");
  const cells = [
    [player.rank],
    [
      ...(title ? [element("abbr", title), " "] : []),
      link ? element("a", name, { href: root + link }) : name,
      ...tags.flatMap((tag) => [" ", element("span", tag, { className: "tag" })]),
    ],
    [player.id],
    [player.club],
    [player.born || ""],
    [player.rating || "–", deviation ? element("small", ` ±${deviation}`) : ""],
    [change ? element("span", change > 0 ? `+${change}` : `−${-change}`, { className: change > 0 ? "up" : "down" }) : change ?? ""],
    [player.periodGames],
    [player.games],
  ];
  const row = document.createElement("tr");
  for (const parts of cells)
    row.insertCell().append(...parts.map((part) => (typeof part === "number" ? String(part) : part)));
  return row;
}

/**
 * @param {HTMLElement} list
 * @returns {Promise<void>}
 */
async function startList(list) {
  const { root = "", pack, year } = list.dataset;
  const form = /** @type {HTMLFormElement} */ (list.querySelector("form"));
  const body = /** @type {HTMLTableSectionElement} */ (list.querySelector("tbody"));
  const status = /** @type {HTMLElement} */ (list.querySelector("[role=status]"));
  const more = /** @type {HTMLButtonElement} */ (list.querySelector(".more button"));
  const headings = /** @type {HTMLButtonElement[]} */ ([...list.querySelectorAll("th button")]);
  form.onsubmit = (event) => event.preventDefault();

  const players = (await loadPack(root + pack)).split("\n").filter(Boolean).map(readPlayer);
  const clubs = [...new Set(players.map((player) => player.club))].filter(Boolean).sort(new Intl.Collator().compare);
  for (const club of clubs) form.club.add(new Option(club, club));

  const saved = new URLSearchParams(location.hash.slice(1));
  for (const field of /** @type {HTMLInputElement[]} */ ([...form.elements]))
    field.value = saved.get(field.name) ?? field.value;
  let column = Object.keys(SORT_KEYS).find((key) => key === saved.get("sort")) ?? "rank";
  let reversed = saved.has("reversed");
  let ordered = players;
  let found = players;

  /** @param {number} count how many more rows to show */
  function extend(count) {
    const shown = body.rows.length;
    body.append(...found.slice(shown, shown + count).map((player) => drawRow(player, root)));
    more.hidden = body.rows.length === found.length;
    const total = `${found.length.toLocaleString("en")} player${found.length === 1 ? "" : "s"}`;
    status.textContent = found.length === 0 ? "No player fits." : more.hidden ? total : `${body.rows.length} of ${total}`;
  }

  /** @returns {Record<string, string>} */
  const choices = () => Object.fromEntries([...form.elements].map((field) => [Reflect.get(field, "name"), Reflect.get(field, "value")]));

  function filter() {
    found = ordered.filter(filterFor(choices(), Number(year)));
    const byId = found.findIndex((player) => player.id === form.q.value.trim());
    if (byId > 0) found.unshift(...found.splice(byId, 1));
    body.replaceChildren();
    extend(ROWS_AT_A_TIME);
  }

  function sort() {
    const ascending = LOWEST_FIRST.includes(column) !== reversed;
    ordered = sorted(players, column, ascending);
    for (const heading of headings) {
      const cell = /** @type {HTMLElement} */ (heading.parentElement);
      if (heading.value === column) cell.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      else cell.removeAttribute("aria-sort");
    }
    filter();
  }

  function remember() {
    const all = { ...choices(), sort: column === "rank" ? "" : column, reversed: reversed ? "1" : "" };
    history.replaceState(null, "", `#${new URLSearchParams(Object.entries(all).filter(([, value]) => value))}`);
  }

  form.oninput = () => {
    filter();
    remember();
  };
  for (const heading of headings)
    heading.onclick = () => {
      reversed = heading.value === column && !reversed;
      column = heading.value;
      sort();
      remember();
    };
  more.onclick = () => extend(Math.max(ROWS_AT_A_TIME, Math.min(body.rows.length, MOST_ROWS_PRINTED)));
  addEventListener("beforeprint", () => extend(MOST_ROWS_PRINTED - body.rows.length));
  sort();
  list.dataset.ready = "";
}

startList(/** @type {HTMLElement} */ (document.getElementById("list")));
