// @ts-check
// Finds events by their names, lists and dates.
"use strict";

/** @type {LongTable<SiteEvent>} */
const eventsTable = new LongTable(
  "events",
  { none: "[[No event fits.]]", one: "[[1 event]]", many: "[[{total} events]]", some: "[[{shown} of {total} events]]" },
  ({ number, name, list, dates, system, players, games }) => [
    [pageLink("events", number, name), ...(list ? [" ", element("span", list, { className: "tag" })] : [])],
    [dates], [system], [players], [games],
  ],
);

eventsTable.start(async () => {
  const [events, letters] = await Promise.all([loadEvents(), loadPack(`${ROOT}data/letters.js`)]);
  const keys = new People(letters);
  const words = events.map(({ name, list, dates }) => keys.latin(`${name} ${list} ${dates}`));
  return (choices) => {
    const sought = keys.latin(choices.get("q") ?? "").split(" ");
    return events.filter((_, index) => sought.every((word) => words[index].includes(word)));
  };
});
