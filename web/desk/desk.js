// @ts-check
// What makes the desk pleasant: dropping files, completing names, keys, and progress.
// Every page works without it.
"use strict";

const QUIET_MS = 500;

/** @type {(selector: string, within?: ParentNode) => HTMLInputElement | null} */
const one = (selector, within = document) => within.querySelector(selector);
/** @type {(selector: string, within?: ParentNode) => HTMLInputElement[]} */
const all = (selector, within = document) => [...within.querySelectorAll(/** @type {"input"} */ (selector))];
/** @type {(event: Event) => HTMLInputElement} */
const targetOf = (event) => /** @type {HTMLInputElement} */ (event.target);
/** @type {(address: string) => Promise<string>} Nothing if the desk has stopped. */
const ask = (address) => fetch(address).then((reply) => reply.text(), () => "");

/** @type {HTMLFormElement | null} */
const job = document.querySelector("form.job");

// Progress

const working = /** @type {HTMLElement} */ (one("#working"));
let watcher = 0;

async function showProgress() {
  working.hidden = false;
  const [, percent, stage] = /^(\d+) (.*)$/.exec(await ask("progress")) ?? [];
  if (!stage) return;
  one("span", working)?.replaceChildren(`${stage}: ${percent}%`);
  one("progress", working)?.setAttribute("value", percent);
}

function watchProgress() {
  clearInterval(watcher);
  watcher = setInterval(showProgress, QUIET_MS);
}

function stopWatching() {
  clearInterval(watcher);
  working.hidden = true;
}

/** @param {HTMLElement | null} field */
function reveal(field) {
  for (let fold = field?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    fold.open = true;
  }
  field?.focus();
}

addEventListener("submit", watchProgress);
addEventListener("pageshow", stopWatching);
addEventListener("click", (event) => {
  const address = targetOf(event).closest("a")?.getAttribute("href");
  const stays = !address || /#|^[a-z]+-file\b/.test(address); // the second is a download
  if (!stays && !(event.ctrlKey || event.metaKey || event.shiftKey)) watchProgress();
  const field = targetOf(event).dataset.field;
  if (field) reveal(one(`[name="${field}"]`));
});

// A large book's page comes first without its long work, and then asks for itself whole.
const follows = one("#follows")?.getAttribute("href");
if (follows) {
  addEventListener("pageshow", () => {
    watchProgress();
    location.replace(follows + location.hash);
  });
}

// Files

/** @param {HTMLInputElement} input */
function send(input) {
  const files = [...(input.files ?? [])];
  const mostBytes = Number(input.dataset.mostBytes);
  const mostFiles = Number(input.dataset.mostFiles);
  if (files.reduce((sum, file) => sum + file.size, 0) > mostBytes || files.length > mostFiles) {
    input.value = "";
    one(".drop b")?.replaceChildren(`Too much at once: the desk takes ${mostFiles} files and ${mostBytes / 2 ** 20} MB.`);
  } else if (files.length > 0) {
    job?.requestSubmit();
  }
}

/** @type {(entry: FileSystemEntry) => Promise<File[]>} In order of name, as a command takes a folder. */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [await new Promise((found, failed) => file.file(found, failed))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const inside = [];
  for (let known = -1; known < inside.length; ) {
    known = inside.length;
    inside.push(...(await new Promise((found, failed) => reader.readEntries(found, failed))));
  }
  inside.sort((a, b) => (a.name < b.name ? -1 : 1));
  return (await Promise.all(inside.map(filesIn))).flat();
}

const picker = one(".drop input");
picker?.addEventListener("change", () => send(picker));
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = picker ? "copy" : "none";
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", async (event) => {
  if (!event.dataTransfer?.types.includes("Files") || !picker) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  const found = [...event.dataTransfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry ? filesIn(entry) : [item.getAsFile()];
  });
  const dropped = new DataTransfer();
  for (const file of (await Promise.all(found)).flat()) if (file) dropped.items.add(file);
  picker.files = dropped.files;
  send(picker);
});

// Forms

/** @param {HTMLInputElement} input */
async function complete(input) {
  const text = input.value.trim();
  input.dataset.only = "";
  if (text.length < 2 || text.endsWith(")")) return;
  const answer = await ask(`names?q=${encodeURIComponent(text)}`);
  if (text !== input.value.trim()) return;
  const lines = answer.split("\n").filter((line) => line.includes("\t"));
  // A browser hides an option that lacks the typed letters, as one in another alphabet does.
  const options = lines.map((line) => line.split("\t")).map(([name, more]) => {
    const shown = name.toLowerCase().includes(text.toLowerCase());
    return new Option(shown ? more : `${more} (${text})`, name);
  });
  input.list?.replaceChildren(...options);
  input.dataset.only = options.length === 1 ? options[0].value : "";
}

/** @param {HTMLInputElement} input */
function growEvening(input) {
  const row = input.closest("tr");
  if (!row || row.nextElementSibling || !(row.rowIndex < Number(row.closest("table")?.dataset.mostRows))) return;
  const next = /** @type {HTMLElement} */ (row.cloneNode(true));
  for (const field of all("input, select", next)) {
    field.name = field.name.replace(/\d+$/, String(row.rowIndex + 1));
    field.value = "";
  }
  row.after(next);
}

/** A preview no longer holds once its form is edited. */
function markEdited() {
  const button = one("[name=confirm]");
  if (!button) return;
  job?.classList.add("edited");
  button.removeAttribute("name");
  button.classList.remove("grave");
  button.textContent = "Preview again";
  one(".confirm p")?.replaceChildren("You have changed the form.");
}

addEventListener("input", (event) => {
  const field = targetOf(event);
  if (field.list) complete(field);
  if (!job?.contains(field)) return;
  growEvening(field);
  markEdited();
});

// Keys

function focusOpenQuestion() {
  (one(".question:not(:has(:checked)) input") ?? one(".answered"))?.focus();
}

/** @param {KeyboardEvent} event A digit, or N for someone new, answers and moves on to the next question. */
function answerByKey(event) {
  const question = targetOf(event).type === "radio" && targetOf(event).closest(".question");
  const answer = question && one(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`, question);
  if (!answer) return;
  event.preventDefault();
  answer.click();
  focusOpenQuestion();
}

/** @param {KeyboardEvent} event Enter goes on to an evening's next cell, taking the only name that fits. */
function nextCell(event) {
  const cell = targetOf(event);
  const cells = all(".evening :is(input, select)");
  const index = cells.indexOf(cell);
  if (index < 0 || (index > 0 && cell.name.startsWith("white") && !cell.value)) return;
  event.preventDefault();
  if (cell.dataset.only) cell.value = cell.dataset.only;
  cells[index + 1]?.focus();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
  if (event.key === "Escape") {
    stopWatching();
  } else if (event.key === "Enter") {
    nextCell(event);
  } else if (event.key === "/" && !targetOf(event).matches("input, textarea, select")) {
    event.preventDefault();
    one(".shelf input")?.focus();
  } else {
    answerByKey(event);
  }
});

// After the browser has gone to the address's fragment, which would take the focus away again.
addEventListener("load", () => setTimeout(focusOpenQuestion));
