// Reading the JSON Schemas that the server makes of the models, and the words that go with them.
import { desk } from "./state.js";
import { hasWord, LANGUAGES, language, readNumber, t } from "./words.js";

/** The full forms that a value may take. `root` is the file's schema. */
export function formsOf(root, schema) {
  if (!schema || schema["x-short"]) return [];
  if (schema.$ref) return formsOf(root, root.definitions[schema.$ref.split("/").pop()]);
  return schema.anyOf ? schema.anyOf.flatMap((each) => formsOf(root, each)) : [schema];
}

export function kindOf(form) {
  if (form["x-verb"]) return "entry";
  if (form.enum || form["x-names"]) return "choice";
  if (form.type === "array") return Array.isArray(form.items) ? "point" : "list";
  return { integer: "number", string: "text" }[form.type] ?? form.type ?? "text";
}

/** The form of one item of a list, or of one value of a mapping. */
export function itemForms(root, schema) {
  const [form] = formsOf(root, schema);
  return formsOf(root, form?.items ?? form?.additionalProperties);
}

/** The entries that a list may hold: each verb with the form of its fields. */
export const verbsOf = (root, schema) =>
  Object.fromEntries(
    itemForms(root, schema)
      .filter((each) => each["x-verb"])
      .map((each) => [each["x-verb"], formsOf(root, each.properties[each["x-verb"]])[0]]),
  );

export const wordOf = (key) => (desk.rules.words[language].written[key] ?? String(key)).replaceAll("_", " ");
export const labelOf = (key) => desk.rules.labels[language][key] ?? wordOf(key);
export const houseLabel = (key) => desk.rules.house_labels[language][key] ?? labelOf(key);
/** For a key that means something of its own in a sheet, in the post's settings or in some ruling. */
export const labelIn = (scope) => (key) => (hasWord(`of_${scope}_${key}`) ? t(`of_${scope}_${key}`) : labelOf(key));
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const forumName = (name) => (hasWord(`forum_${name}`) ? t(`forum_${name}`) : name);

function namesOf(kind) {
  if (kind === "character") return desk.game.cast.map((each) => [each.id, each.name]);
  if (kind === "forum") return Object.keys(desk.game.things.forum).map((name) => [name, forumName(name)]);
  const named = Object.entries(desk.game.things[kind] ?? {});
  return kind === "item" ? named.sort(([, one], [, other]) => one.localeCompare(other, language)) : named;
}

/** Pairs of a value and its text. */
export function optionsOf(forms) {
  const own = (each) => LANGUAGES.find(([id]) => id === each)?.[1] ?? wordOf(each);
  const options = forms.flatMap(
    (form) => form.enum?.map((each) => [each, own(each)]) ?? (form["x-names"] ? namesOf(form["x-names"]) : []),
  );
  return [...new Map(options)];
}

/** A number or a list is kept as it is being typed, so that `1,` and `-` stay on the screen. This gives its value. */
export function settled(value) {
  if (Array.isArray(value)) return value.map((each) => settled(each) ?? "");
  if (!value || typeof value !== "object") return value ?? undefined;
  if ("$typed" in value) {
    const { $typed: text, parted } = value;
    if (!parted) return readNumber(text) ?? text;
    const parts = text
      .split(parted === "numbers" ? /[\s;,]+/ : /[;,]/)
      .map((each) => each.trim())
      .filter(Boolean);
    return parted === "numbers" ? parts.map((each) => readNumber(each) ?? each) : parts;
  }
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, each]) => [key, settled(each)])
      .filter(([, each]) => each !== undefined),
  );
}
