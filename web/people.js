// @ts-check
// Finds players as `ratebook players find` does. The program has made the keys of their names, and
// gives the tables by which this makes the same keys of what is typed.
"use strict";
/* exported loadPeople, nameCell */

/**
 * @typedef {object} Person a record of the register, as src/present/site/search.c writes it
 * @property {number} key
 * @property {number} page the key of the record whose page stands for it; 0 if it has none
 * @property {string} id
 * @property {string} name
 * @property {string} title
 * @property {string} club
 * @property {string} born a year, an age group or ""
 * @property {string} fideId
 * @property {string} keys
 * @property {string} ratings on each list, with 0 for none
 * @property {string[]} formerIds
 * @property {Name[]} [names] read from `keys` when first needed
 */

/** @typedef {{latin: string, sound: string}} Word */
/** @typedef {{script: string, words: Word[]}} Name */
/** @typedef {Word & {starts: string[]}} SoughtWord with each way that a longer word's sound may begin */

/** As enum name_fit and enum script in src/base/name.h. */
const [NO_FIT, BY_SOUND, AS_WRITTEN] = [0, 1, 2];
const SCRIPTS = [/^[^\u0370-\u{10ffff}]*$/u, /[α-ω]/, /[а-џ]/, /./];

/** @type {(line: string) => Map<string, string>} */
const readTable = (line) =>
  new Map(line.split("\t").filter(Boolean).map((pair) => /** @type {[string, string]} */ (pair.split(":"))));

/** @type {(table: Map<string, string>) => (text: string) => string} The first entry that fits is taken. */
function rewriter(table) {
  const pattern = new RegExp([...table.keys()].join("|"), "g");
  return (text) => text.replace(pattern, (letters) => table.get(letters) ?? letters);
}

/** @type {(line: string) => Person} */
function readPerson(line) {
  const [key, page, id, name, title, club, born, fideId, keys, ratings, ...formerIds] = line.split("\t");
  return { key: +key, page: +page, id, name, title, club, born, fideId, keys, ratings, formerIds };
}

/** @type {(person: Person) => Name[]} */
const namesOf = (person) =>
  (person.names ??= person.keys.split("|").filter(Boolean).map((keys) => {
    const [script, ...parts] = keys.split(" ");
    return { script, words: parts.flatMap((latin, i) => (i % 2 ? [] : [{ latin, sound: parts[i + 1] }])) };
  }));

/** @type {(part: SoughtWord, word: Word) => boolean} */
const begins = (part, word) => part.starts.some((start) => word.sound.startsWith(start));

/** @type {(part: SoughtWord, word: Word, otherScript: boolean) => number} */
function wordFit(part, word, otherScript) {
  const initial = part.latin.length === 1;
  if (initial ? word.latin.startsWith(part.latin) : word.latin.includes(part.latin)) return AS_WRITTEN;
  const sounds = begins(part, word) || (otherScript && !initial && word.sound.includes(part.sound));
  return !sounds ? NO_FIT : otherScript ? AS_WRITTEN : BY_SOUND;
}

/** @type {(parts: SoughtWord[], script: string, name: Name) => number} Each part takes a different word. */
function nameFit(parts, script, name) {
  const free = [...name.words];
  let fit = AS_WRITTEN;
  for (const part of parts) {
    const fits = free.map((word) => wordFit(part, word, script !== name.script));
    fit = Math.min(fit, Math.max(NO_FIT, ...fits));
    if (fit === NO_FIT) break;
    free.splice(fits.indexOf(Math.max(...fits)), 1);
  }
  return fit;
}

class People {
  /** @param {string} text */
  constructor(text) {
    const [letters, sounds, ...lines] = text.split("\n");
    this.inLatin = rewriter(readTable(letters));
    this.sounds = readTable(sounds);
    this.rewriteSounds = rewriter(this.sounds);
    this.all = lines.filter(Boolean).map(readPerson);
    this.byKey = new Map(this.all.map((person) => [person.key, person]));
  }

  /** @type {(text: string) => string} Folded, and in Latin letters. */
  latin(text) {
    return this.inLatin(fold(text.replace(/['’‘`´ʼ]/g, "")));
  }

  /** @type {(latin: string) => SoughtWord} */
  soughtWord(latin) {
    const plain = latin.replace(/[yj]/g, "i").replace(/w/g, "v");
    /** @type {(letters: string) => string} */
    const soundOf = (letters) => this.rewriteSounds(letters).replace(/([a-z])\1/g, "$1");
    const starts = [soundOf(plain)];
    for (const letters of this.sounds.keys()) {
      const begun = [...letters].findIndex((_, count) => count > 0 && plain.endsWith(letters.slice(0, count)));
      if (begun > 0) starts.push(soundOf(plain + letters.slice(begun)));
    }
    return { latin, sound: starts[0], starts };
  }

  /** @type {(text: string) => Person[]} Beginnings of words come before their insides. */
  named(text) {
    const parts = this.latin(text).split(" ").filter(Boolean).sort((a, b) => b.length - a.length).map((word) => this.soughtWord(word));
    const script = String(SCRIPTS.findIndex((letters) => letters.test(fold(text))));
    /** @type {Person[][]} */
    const [begun, begunBySound, inside] = [0, 1, 2].map(() => []);
    for (const person of parts.length ? this.all : []) {
      const names = namesOf(person);
      const fit = Math.max(NO_FIT, ...names.map((name) => nameFit(parts, script, name)));
      if (fit === NO_FIT) continue;
      const atStart = names.some((name) => parts.every((part) => name.words.some((word) => begins(part, word))));
      (fit === BY_SOUND ? begunBySound : atStart ? begun : inside).push(person);
    }
    return [...begun, ...(begun.length ? [] : begunBySound), ...inside];
  }

  /** @type {(typed: string) => Person[]} Records, of which several may have one page. */
  find(typed) {
    const text = typed.trim();
    const ids = [text, text.replace(/^n/, "N")];
    const holders = this.all.filter((person) => ids.includes(person.id) || person.formerIds.some((id) => ids.includes(id)));
    if (holders.length) return holders;
    const [, prefix, fideId] = /^(fide:)?\s*0*(\d+)$/i.exec(text) ?? [];
    return [...this.all.filter((person) => person.fideId === fideId), ...(prefix ? [] : this.named(text))];
  }
}

/** @returns {Promise<People>} */
const loadPeople = async () => new People(await loadPack(`${ROOT}data/people.js`));

/**
 * @param {Person} person
 * @param {{title: string, club: string, born: string}} details that tell namesakes apart
 * @param {string[]} tags
 * @returns {Cell}
 */
const nameCell = ({ page, name, id }, { title, club, born }, tags) => [
  ...(title ? [element("abbr", title), " "] : []),
  page ? pageLink("players", page, name) : name,
  ...tags.filter(Boolean).flatMap((tag) => [" ", element("span", tag, { className: "tag" })]),
  element("small", [club, born, "[[ID {id}]]".replace("{id}", () => id)].filter(Boolean).join(" · "), { className: "who" }),
];
