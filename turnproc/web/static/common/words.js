// The page's own words, from the catalogues.

export const LANGUAGES = [
  ["en", "English"],
  ["ru", "Русский"],
  ["bg", "Български"],
];
const WORDS = await (await fetch("words.json")).json();
export let language = "en";

/** @param {string} chosen */
export function speak(chosen) {
  language = chosen in WORDS ? chosen : "en";
  document.documentElement.lang = language;
}

/** @param {string} key @param {Record<string, any>} values @returns {string} */
export const t = (key, values = {}) => WORDS[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** @param {string} key */
export const hasWord = (key) => key in WORDS[language];

/** @param {number} value */
export const number = (value) => value.toLocaleString(language, { maximumFractionDigits: 2, useGrouping: false });

/** What follows a chance in per cent: its margin, or its range where that would reach past 0 or 100. */
export function spreadOf(chance, margin) {
  const [middle, spread] = [Math.round(chance * 100), Math.ceil(margin * 100)];
  const [low, high] = [middle - spread, middle + spread];
  return low < 0 || high > 100 ? `(${Math.max(low, 0)}–${Math.min(high, 100)})` : `± ${spread}`;
}

/** `1,5` and `1.5` alike. What is blank or no number is undefined, never 0. @param {string} text */
export function readNumber(text) {
  const bare = text.trim().replace(",", ".").replace(/^[−–]/, "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(bare) ? Number(bare) : undefined;
}
