// What makes the desk pleasant: dropping files, completing names, keys, and progress.
// Every page works without it.
"use strict";

const QUIET_MS = 500;
const job = document.querySelector("form.job");
const working = document.getElementById("working");
let watcher = 0;

// Progress

async function showProgress() {
  working.hidden = false;
  const answer = await fetch("progress").then((reply) => reply.text(), () => "");
  const [, percent, stage] = /^(\d+) (.*)$/.exec(answer) ?? [];
  if (!stage) return;
  working.querySelector("span").textContent = `${stage}: ${percent}%`;
  working.querySelector("progress").value = Number(percent);
}

function watchProgress() {
  clearInterval(watcher);
  watcher = setInterval(showProgress, QUIET_MS);
}

function stopWatching() {
  clearInterval(watcher);
  working.hidden = true;
}

addEventListener("submit", watchProgress);
addEventListener("pageshow", stopWatching);
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const leaves = link && !/^#|^[a-z]+-file\b/.test(link.getAttribute("href")); // not a download
  if (leaves && !(event.ctrlKey || event.metaKey || event.shiftKey)) watchProgress();
  const field = event.target.closest("[data-field]")?.dataset.field;
  if (field) reveal(job.elements[field]);
});

function reveal(field) {
  for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  field.focus();
}

// Files

function send(input) {
  const bytes = [...input.files].reduce((sum, file) => sum + file.size, 0);
  const { mostBytes, mostFiles } = input.dataset;
  if (bytes > Number(mostBytes) || input.files.length > Number(mostFiles)) {
    input.value = "";
    input.closest(".drop").querySelector("b").textContent =
      `That is too much at once. The desk takes ${mostFiles} files and ${mostBytes / 2 ** 20} MB.`;
  } else if (input.files.length > 0) {
    job.requestSubmit();
  }
}

async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((found, failed) => entry.file(found, failed))];
  const reader = entry.createReader();
  const files = [];
  for (;;) {
    const batch = await new Promise((found, failed) => reader.readEntries(found, failed));
    if (batch.length === 0) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}

const picker = document.querySelector(".drop input");
picker?.addEventListener("change", () => send(picker));
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = picker ? "copy" : "none";
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", async (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (!picker) return;
  const found = [...event.dataTransfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry ? filesIn(entry) : [item.getAsFile()];
  });
  const dropped = new DataTransfer();
  for (const file of (await Promise.all(found)).flat()) if (file) dropped.items.add(file);
  picker.files = dropped.files;
  send(picker);
});

// Names

let lastAsked = "";

async function complete(input) {
  const text = input.value.trim();
  lastAsked = text;
  if (text.length < 2 || text.endsWith(")")) return;
  const answer = await fetch(`names?q=${encodeURIComponent(text)}`).then((reply) => reply.text(), () => "");
  if (text !== lastAsked) return;
  const lines = answer.split("\n").filter((line) => line.includes("\t"));
  // A browser hides an option that lacks the typed letters, as one in another alphabet does.
  const options = lines.map((line) => line.split("\t")).map(([name, more]) => {
    const shown = name.toLowerCase().includes(text.toLowerCase());
    return new Option(shown ? more : `${more} (${text})`, name);
  });
  document.getElementById("names").replaceChildren(...options);
  input.dataset.only = options.length === 1 ? options[0].value : "";
}

function growEvening(input) {
  const row = input.closest(".evening tr");
  if (!row || row.nextElementSibling || row.rowIndex >= Number(row.closest("table").dataset.mostRows)) return;
  const next = row.cloneNode(true);
  for (const field of next.querySelectorAll("input, select")) {
    field.name = field.name.replace(/\d+$/, row.rowIndex + 1);
    field.value = "";
  }
  row.after(next);
}

// A preview no longer holds once its form is edited.
function markEdited() {
  const confirm = job.querySelector("[name=confirm]");
  if (!confirm) return;
  job.classList.add("edited");
  confirm.removeAttribute("name");
  confirm.textContent = "Preview again";
  job.querySelector(".confirm p").textContent = "You have changed the form.";
}

addEventListener("input", ({ target }) => {
  if (target.list) {
    target.dataset.only = "";
    complete(target);
  }
  if (!job?.contains(target)) return;
  growEvening(target);
  markEdited();
});

// Keys

/** A digit, or N for someone new, answers the question in hand and moves on to the next. */
function answerByKey(event) {
  const question = event.target.closest(".question");
  const answer = question?.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!answer) return;
  event.preventDefault();
  answer.click();
  const open = [...document.querySelectorAll(".question:not(:has(:checked))")];
  (open[0]?.querySelector("input") ?? document.querySelector(".answered")).focus();
}

/** Enter goes on to the next cell of an evening, taking the only name that fits. */
function nextCell(event) {
  const cells = [...document.querySelectorAll(".evening :is(input, select)")];
  const index = cells.indexOf(event.target);
  if (index < 0 || (index % 3 === 0 && index > 0 && !event.target.value)) return;
  event.preventDefault();
  if (event.target.dataset.only) event.target.value = event.target.dataset.only;
  cells[index + 1]?.focus();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
  if (event.key === "Escape") {
    stopWatching();
  } else if (event.key === "Enter") {
    nextCell(event);
  } else if (event.key === "/" && !event.target.matches("input, textarea, select")) {
    event.preventDefault();
    document.querySelector(".shelf input")?.focus();
  } else {
    answerByKey(event);
  }
});

document.querySelector(".question:not(:has(:checked)) input")?.focus();
