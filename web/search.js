// @ts-check
// Finds players across all lists, with their ratings side by side.
"use strict";

// The box on other pages sends its text as a query.
if (location.search) history.replaceState(null, "", `search.html#${location.search.slice(1)}`);

/** @type {LongTable<Person>} */
const searchTable = new LongTable(
  "search",
  { none: "", one: "[[1 player]]", many: "[[{total} players]]", some: "[[{shown} of {total} players]]" },
  (person) => [nameCell(person, person, []), ...person.ratings.split(" ").map((rating) => [+rating ? rating : "–"])],
);

searchTable.start(async () => {
  const people = await loadPeople();
  return (choices) => {
    const text = choices.get("q")?.trim();
    searchTable.words.none = text ? "[[No player fits.]]" : "";
    const pages = new Set((text ? people.find(text) : []).map((person) => person.page));
    return [...pages].flatMap((page) => people.byKey.get(page) ?? []);
  };
});
