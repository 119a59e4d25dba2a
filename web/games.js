// @ts-check
// The games of the player whom the address names, "?12": all, or those against one opponent.
"use strict";

/**
 * @typedef {object} Game
 * @property {SiteEvent} event
 * @property {string} round "0" if it has none
 * @property {Person} opponent
 * @property {string} colour
 * @property {string} score
 * @property {string} date its own, or ""
 */

/** @type {LongTable<Game>} */
const gamesTable = new LongTable(
  "games",
  { none: "[[No games.]]", one: "[[1 game]]", many: "[[{total} games]]", some: "[[{shown} of {total} games]]" },
  ({ event, round, opponent, colour, score, date }) => [
    [opponent.page ? pageLink("players", opponent.page, opponent.name) : opponent.name],
    [element("b", score)],
    [colour],
    [pageLink("events", event.number, event.name), ...(event.list ? [" ", element("span", event.list, { className: "tag" })] : [])],
    [+round ? round : ""],
    [date || event.dates],
  ],
);

/**
 * @param {number} key
 * @param {People} people
 * @returns {Promise<Game[]>} the latest event first, as src/present/site/event_page.c writes them
 */
async function loadGames(key, people) {
  const pack = Math.floor(key / Number(gamesTable.section.dataset.span));
  const [text, events] = await Promise.all([loadPack(`games/${pack}.js`), loadEvents()]);
  const byNumber = new Map(events.map((event) => [event.number, event]));
  const [, lines = ""] = text.split("\x1e").find((record) => record.startsWith(`${key}\x1f`))?.split("\x1f") ?? [];
  return lines.split("\n").filter(Boolean).map((line) => {
    const [event, round, opponent, colour, score, date] = line.split("\t");
    return /** @type {Game} */ ({ event: byNumber.get(+event), round, opponent: people.byKey.get(+opponent), colour, score, date });
  });
}

/** @param {Game[]} games */
function fillOpponents(games) {
  /** @type {Map<Person, number>} */
  const counts = new Map();
  for (const { opponent } of games) counts.set(opponent, (counts.get(opponent) ?? 0) + 1);
  const { compare } = new Intl.Collator();
  for (const [{ key, name, id }, count] of [...counts].sort(([a], [b]) => compare(a.name, b.name)))
    gamesTable.form.against.add(new Option(`${name} (${id}) × ${count}`, String(key)));
}

gamesTable.start(async () => {
  const people = await loadPeople();
  const player = people.byKey.get(people.byKey.get(parseInt(location.search.slice(1)))?.page ?? 0);
  document.querySelector("h1")?.append(player ? pageLink("players", player.key, player.name) : "[[There is no such page.]]");
  const games = player ? await loadGames(player.key, people) : [];
  fillOpponents(games);
  return (choices) => {
    const against = Number(choices.get("against"));
    const found = games.filter(({ opponent }) => !against || opponent.key === against);
    document.querySelectorAll(".tiles dd").forEach((tile, index) => {
      tile.textContent = String(found.filter(({ score }) => score === ["1", "½", "0"][index]).length);
    });
    return found;
  };
});
