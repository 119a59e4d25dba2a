// @ts-check
// Finds each list's edition that is valid on a date, as `ratebook list --on` does.
"use strict";

const dateField = /** @type {HTMLInputElement} */ (document.querySelector("#valid input"));

function showValidEditions() {
  const day = dateField.value;
  for (const section of document.querySelectorAll("section.of-list")) {
    const answer = /** @type {HTMLElement} */ (section.querySelector("[role=status]"));
    const rows = /** @type {HTMLElement[]} */ ([...section.querySelectorAll("tr[data-from]")]);
    const row = rows.find(({ dataset: { from = "" } }) => from <= day);
    const words = !row
      ? "[[No list was valid yet on that date.]]"
      : day <= (row.dataset.until ?? "")
        ? "[[Valid on that date: edition]]"
        : "[[No list is valid on that date. The last before it: edition]]";
    answer.replaceChildren(`${words} `, row?.querySelector("a")?.cloneNode(true) ?? "");
    answer.hidden = !day;
  }
}

function readDate() {
  dateField.value = addressChoices().get("on") ?? "";
  showValidEditions();
}

dateField.form?.addEventListener("submit", (event) => event.preventDefault());
dateField.addEventListener("input", () => {
  writeChoices({ on: dateField.value });
  showValidEditions();
});
addEventListener("hashchange", readDate);
readDate();
