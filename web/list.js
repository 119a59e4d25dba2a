// @ts-check
// Searches, filters and sorts a list.
"use strict";

/**
 * @typedef {object} Row
 * @property {number} rank
 * @property {Person} person
 * @property {string} title
 * @property {string} club
 * @property {string} sex
 * @property {string} born a year, an age group or ""
 * @property {number} age for a minor, the last of their age group; 0 if unknown
 * @property {number} rating 0 if none
 * @property {number} deviation
 * @property {number | null} change
 * @property {number} periodGames
 * @property {number} games
 * @property {string} status
 * @property {string} inactive the word for it, or ""
 */

/**
 * @param {string} line as src/present/site/list_page.c writes it
 * @param {People} people
 * @returns {Row}
 */
function readRow(line, people) {
  const [title, club, rank, key, sex, born, age, rating, deviation, change, periodGames, games, status, inactive] = line.split("\t");
  return {
    rank: +rank, person: /** @type {Person} */ (people.byKey.get(+key)), title, club, sex, status, inactive,
    born: +born ? born : +age ? "[[U{age}]]".replace("{age}", age) : "", age: +age,
    rating: +rating, deviation: +deviation, change: change ? +change : null, periodGames: +periodGames, games: +games,
  };
}

/** @type {(row: Row) => Cell[]} */
const rowCells = (row) => [
  [String(row.rank)],
  nameCell(row.person, row, [row.status, row.inactive]),
  [row.person.id],
  [row.club],
  [row.born],
  [String(row.rating || "–"), row.deviation ? element("small", ` ±${row.deviation}`) : ""],
  [
    row.change
      ? element("span", row.change > 0 ? `+${row.change}` : `−${-row.change}`, { className: row.change > 0 ? "up" : "down" })
      : String(row.change ?? ""),
  ],
  [String(row.periodGames)],
  [String(row.games)],
];

/** @type {Record<string, (row: Row) => boolean>} */
const ACTIVITIES = {
  played: (row) => row.periodGames > 0,
  idle: (row) => row.periodGames === 0,
  active: (row) => !row.inactive,
  inactive: (row) => Boolean(row.inactive),
};

/** @type {Record<string, (row: Row, people: People) => string | number | null>} Null goes last either way. */
const SORT_KEYS = {
  rank: (row) => row.rank,
  name: (row, people) => people.latin(row.person.name),
  id: (row) => row.person.id.replace(/\d+/, (digits) => digits.padStart(20, "0")),
  club: (row, people) => people.latin(row.club) || null,
  born: (row) => -row.age || null,
  rating: (row) => row.rating || null,
  change: (row) => row.change,
  periodGames: (row) => row.periodGames,
  games: (row) => row.games,
};
const LOWEST_FIRST = ["rank", "name", "id", "club"];

/** @type {LongTable<Row>} */
const listTable = new LongTable(
  "list",
  { none: "[[No player fits.]]", one: "[[1 player]]", many: "[[{total} players]]", some: "[[{shown} of {total} players]]" },
  rowCells,
);
const headings = /** @type {HTMLButtonElement[]} */ ([...listTable.section.querySelectorAll("th button")]);

/** @type {(choices: URLSearchParams) => string} */
const sortColumn = (choices) => Object.keys(SORT_KEYS).find((key) => key === choices.get("sort")) ?? "rank";

/**
 * @param {Row[]} rows by rank, which settles ties
 * @param {URLSearchParams} choices
 * @param {People} people
 * @returns {Row[]}
 */
function sortRows(rows, choices, people) {
  const column = sortColumn(choices);
  const sign = LOWEST_FIRST.includes(column) !== choices.has("reversed") ? 1 : -1;
  for (const { value, parentElement } of headings)
    if (value === column) parentElement?.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    else parentElement?.removeAttribute("aria-sort");
  return rows
    .map((row) => ({ row, key: SORT_KEYS[column](row, people) }))
    .sort(({ key: a }, { key: b }) => (a === b ? 0 : a === null ? 1 : b === null ? -1 : a < b ? -sign : sign))
    .map(({ row }) => row);
}

/**
 * Fills the menu. Spellings that fold alike are one club, which goes by the commonest.
 * @param {Row[]} rows
 * @returns {Map<string, string>} the club of each spelling, and of each folded one
 */
function gatherClubs(rows) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { club } of rows) if (club) counts.set(club, (counts.get(club) ?? 0) + 1);
  /** @type {Map<string, string>} */
  const clubs = new Map();
  for (const [spelling] of [...counts].sort((a, b) => b[1] - a[1])) {
    const club = clubs.get(fold(spelling)) ?? spelling;
    clubs.set(fold(spelling), club).set(spelling, club);
  }
  for (const club of [...new Set(clubs.values())].sort(new Intl.Collator().compare)) listTable.form.club.add(new Option(club, club));
  return clubs;
}

/**
 * @param {Row[]} rows
 * @param {URLSearchParams} choices
 * @param {People} people
 * @param {Map<string, string>} clubs
 * @returns {Row[]}
 */
function filterRows(rows, choices, people, clubs) {
  const { form, section } = listTable;
  const [text, sex, age, activity] = [form.q.value.trim(), form.sex.value, form.age.value, form.activity.value];
  const asked = choices.get("club") ?? "";
  const club = clubs.get(asked) ?? clubs.get(fold(asked));
  form.club.value = club ?? "";
  if (asked && !club) {
    listTable.tell("[[There is no club “{club}” on this list.]]".replace("{club}", () => asked));
    return [];
  }
  Object.assign(section.querySelector(".more a") ?? {}, { hidden: !text, hash: new URLSearchParams({ q: text }) });
  const pages = new Set((text ? people.find(text) : []).map((person) => person.page || person.key));
  const [youngest, oldest] = age.split("-").map(Number);
  return rows.filter(
    (row) =>
      (!club || clubs.get(row.club) === club) &&
      (!sex || row.sex === sex) &&
      (!age || (row.age > 0 && row.age >= youngest && row.age <= oldest)) &&
      (!activity || ACTIVITIES[activity](row)) &&
      (!text || pages.has(row.person.page || row.person.key)),
  );
}

for (const heading of headings)
  heading.addEventListener("click", () => {
    const { value } = heading;
    const choices = addressChoices();
    const reversed = value === sortColumn(choices) && !choices.has("reversed");
    listTable.choose({ sort: value === "rank" ? "" : value, reversed: reversed ? "1" : "" });
  });

listTable.start(async () => {
  const [text, people] = await Promise.all([loadPack(ROOT + listTable.section.dataset.pack), loadPeople()]);
  const rows = text.split("\n").filter(Boolean).map((line) => readRow(line, people)).sort((a, b) => a.rank - b.rank);
  const clubs = gatherClubs(rows);
  return (choices) => sortRows(filterRows(rows, choices, people, clubs), choices, people);
});
