// Fetches the page's own files. A challenge carries them inside, and fetches nothing.

/** By address: the data itself, or for a picture a `data:` address. @type {Record<string, any>} */
const inside = JSON.parse(document.getElementById("files")?.textContent ?? "{}");

/** @param {string} url of a picture @returns {string} */
export const addressOf = (url) => inside[url] ?? url;

/** @param {string} url @returns {Promise<any>} */
export async function fetchJson(url) {
  if (url in inside) return inside[url];
  const answer = await fetch(url);
  if (!answer.ok) throw new Error(`${url}: ${answer.status}`);
  return answer.json();
}

/** @param {string} url @returns {Promise<HTMLImageElement>} */
export function fetchImage(url) {
  const image = Object.assign(new Image(), { src: addressOf(url) });
  return new Promise((resolve, onerror) => Object.assign(image, { onload: () => resolve(image), onerror }));
}
