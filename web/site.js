// @ts-check
// Reads packs, and shows a page that is kept in one. A pack is a script, not a data file, because
// a browser lets a page on a disk load nothing else.
"use strict";

/**
 * @param {string} address
 * @returns {Promise<string>} the text that the pack holds
 */
async function loadPack(address) {
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror }));
  });
  const characters = atob(Reflect.get(window, "ratebookPack"));
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

/**
 * Puts the page that the address names, "?12" or "?3-12", in the place of the placeholder.
 * @param {HTMLElement} placeholder
 * @returns {Promise<void>}
 */
async function showPackedPage(placeholder) {
  const [, group = "", key] = /^\?(\d+-)?(\d+)/.exec(location.search) ?? [];
  const pack = Math.floor(Number(key) / Number(placeholder.dataset.span));
  const text = key ? await loadPack(`${group}${pack}.js`).catch(() => "") : "";
  const page = text.split("\x1e").find((record) => record.startsWith(`${key}\x1f`));
  if (!page) {
    placeholder.textContent = "There is no such page.";
    placeholder.classList.add("missing");
    return;
  }
  const [, title, body] = page.split("\x1f");
  const heading = /** @type {HTMLTitleElement} */ (document.querySelector("title"));
  heading.innerHTML = heading.innerHTML.replace("Loading", () => title);
  placeholder.outerHTML = body;
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

const packedPage = document.getElementById("packed");
if (packedPage) showPackedPage(packedPage);
