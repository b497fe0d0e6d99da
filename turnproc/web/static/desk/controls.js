// Controls for any value of a file, made from its schema. `set` gets a new value, or undefined to take it away.
import { h } from "./draw.js";
import { capital, formsOf, kindOf, labelOf, optionsOf, verbsOf, wordOf } from "./schema.js";
import { desk, setting } from "./state.js";
import { button, select, textBox, tickBox } from "./widgets.js";
import { number, readNumber, t } from "./words.js";

const FEW = 6;
/** Of a long form that has the first of these keys, only they show at once. */
const CHIEF = [
  ["rulings", "text"],
  ["loaded", "ammo"],
];
const RARE = ["roll", "else", "note", "forms", "if", "aim", "against", "broken", "lit_by", "fuse"];

/** The field that a click on the map will fill. It is found anew in each draw. */
let picking = null;

export function takePicking() {
  const found = picking;
  picking = null;
  return found;
}

/**
 * `root` is the file's schema. With `eager`, the first empty field that the map can fill waits for it.
 * @typedef {{root: any, eager?: boolean, chips?: boolean, only?: string[]}} Context
 */

/** Of the names of a field's kind, the ruleset may offer `only` some: under “guns”, no knives. */
const isOffered = (context, value) => (option) =>
  !context.only || option[0] === value || context.only.includes(option[0]);

function pickButton(context, id, forms, isEmpty, set) {
  const who = forms.some((form) => form["x-names"] === "character");
  const point = forms.some((form) => kindOf(form) === "point");
  if (!desk.game.map || !(who || point)) return null;
  const isArmed = desk.armed ? desk.armed === id : Boolean(context.eager && isEmpty && !picking);
  if (isArmed) picking = { who, point, set };
  const more = {
    class: "pick",
    "aria-pressed": String(isArmed),
    title: t("pick_on_map"),
    "aria-label": t("pick_on_map"),
  };
  return button(`${id}-pick`, "◎", setting({ armed: isArmed ? "nothing" : id }), more);
}

/** @param {Context} context */
export function control(context, schema, value, set, id) {
  const forms = formsOf(context.root, schema);
  const has = (kind) => forms.find((form) => kindOf(form) === kind);
  const isList = Array.isArray(value) && !(has("point") && typeof value[0] !== "string");
  if (has("list") && (isList || !(has("choice") || has("point")))) return list(context, has("list"), value, set, id);
  if (has("entry")) return entry(context, verbsOf(context.root, { type: "array", items: schema }), value, set, id);
  if (has("object") && !has("choice")) return nested(context, has("object"), value, set, id);
  if (has("boolean")) return yesOrNo(value, set, id);
  const options = optionsOf(forms).filter(isOffered(context, value));
  const pick = pickButton(context, id, forms, value === undefined, set);
  if (options.length) return [choice(context, schema, options, has("point") ?? has("number"), value, set, id), pick];
  if (has("point")) return [point(value, set, id), pick];
  if (has("number") && !has("text")) return numberBox(value, set, id, schema.default);
  const store = (text) => set(text || undefined);
  if (!id.endsWith("-side"))
    return textBox(id, value ?? "", store, forms.some((form) => form["x-prose"]) ? { rows: 2 } : {});
  // A side that is spelt anew would be an enemy of the old one.
  const sides = [...new Set(desk.game.cast.map((each) => each.side).filter(Boolean))];
  return [
    textBox(id, value ?? "", store, { list: `${id}-known` }),
    h(
      "datalist",
      { id: `${id}-known` },
      sides.map((side) => h("option", { value: side })),
    ),
  ];
}

function numberBox(value, set, id, usual, more = {}) {
  const text = value?.$typed ?? (typeof value === "number" ? number(value) : (value ?? ""));
  return textBox(id, text, (typed) => set(typed ? { $typed: typed } : undefined), {
    class: "number",
    inputmode: "decimal",
    autocomplete: "off",
    placeholder: typeof usual === "number" && number(usual),
    "aria-invalid": String(text !== "" && readNumber(text) === undefined),
    ...more,
  });
}

function point(value, set, id) {
  const put = (axis) => (each) => {
    const at = [0, 1].map((other) => (other === axis ? each : value?.[other]) ?? null);
    set(at.some((part) => part !== null) ? at : undefined);
  };
  return [0, 1].map((axis) =>
    numberBox(value?.[axis], put(axis), axis ? `${id}-y` : id, undefined, {
      "aria-label": "xy"[axis],
      placeholder: "xy"[axis],
      ...(value && value[axis] == null && { "aria-invalid": "true" }),
    }),
  );
}

const yesOrNo = (value, set, id) =>
  select(
    id,
    [
      ["", "—"],
      ["true", t("yes")],
      ["false", t("no")],
    ],
    value?.toString(),
    (each) => set(each ? each === "true" : undefined),
  );

/** `other` is a point's or a number's form, if one of those will do too. */
function choice(context, schema, options, other, value, set, id) {
  if (context.chips && !other && options.length <= 6) {
    return options.map(([each, text]) =>
      button(`${id}-${each}`, text, () => set(each === value ? undefined : each), {
        class: "chip",
        "aria-pressed": String(each === value),
      }),
    );
  }
  const kind = other && kindOf(other);
  const isOther = Boolean(other) && value !== undefined && typeof value !== "string";
  const usual = options.find(([each]) => each === schema.default);
  const unknown =
    value !== undefined && !isOther && !options.some(([each]) => each === value) ? [[value, String(value)]] : [];
  const all = [
    ...(usual ? [] : [["", "—"]]),
    ...options,
    ...unknown,
    ...(other ? [["…", `${t(`kind_${kind}`)}…`]] : []),
  ];
  const blank = kind === "point" ? [null, null] : { $typed: "" };
  const choose = (chosen) => set(chosen === "…" ? blank : options.find(([each]) => String(each) === chosen)?.[0]);
  return [
    select(id, all, isOther ? "…" : (value ?? usual?.[0]), choose),
    isOther && (kind === "point" ? point : numberBox)(value, (each) => set(each ?? blank), `${id}-own`),
  ];
}

const remover = (id, remove) =>
  button(`${id}-remove`, "×", remove, { class: "quiet cross", "aria-label": t("remove"), title: t("remove") });

function list(context, form, value, set, id) {
  const forms = formsOf(context.root, form.items);
  const kinds = forms.map(kindOf);
  if (kinds.every((kind) => kind === "text") || kinds.every((kind) => kind === "number")) {
    const parted = kinds[0] === "number" ? "numbers" : "words";
    return textBox(id, value?.$typed ?? [value ?? []].flat().join(", "), (typed) =>
      set(typed ? { $typed: typed, parted } : undefined),
    );
  }
  const items = value === undefined ? [] : Array.isArray(value) ? value : [value];
  const store = (changed) => set(changed.length ? changed : undefined);
  const without = (index) => () => store(items.toSpliced(index, 1));
  if (kinds.every((kind) => kind === "choice")) {
    const options = optionsOf(forms);
    const mayRepeat = forms.some((each) => each["x-names"] === "item");
    const add = (item) => item && (mayRepeat || !items.includes(item)) && store([...items, item]);
    return [
      items.map((item, index) =>
        button(`${id}-${index}`, `${options.find(([each]) => each === item)?.[1] ?? item} ×`, without(index), {
          class: "chip taken",
        }),
      ),
      options.length
        ? select(id, [["", t("add")], ...options], "", add, { class: "adder" })
        : !items.length && h("small", {}, t("none_yet")),
      pickButton(context, id, forms, !items.length, add),
    ];
  }
  const inner = { ...context, eager: false };
  const fresh = kinds[0] === "object" ? {} : null;
  return h(
    "div",
    { class: "items" },
    items.map((item, index) =>
      h(
        "div",
        { class: "item" },
        h(
          "div",
          { class: "control grow" },
          kinds[0] === "object"
            ? fieldsOf(inner, forms[0], item ?? {}, (each) => store(items.with(index, each)), `${id}-${index}`)
            : control(
                inner,
                form.items,
                item ?? undefined,
                (each) => store(items.with(index, each ?? null)),
                `${id}-${index}`,
              ),
        ),
        remover(`${id}-${index}`, without(index)),
      ),
    ),
    button(id, t("add"), () => store([...items, fresh]), { class: "quiet" }),
  );
}

function entry(context, verbs, value, set, id) {
  const [verb] = Object.keys(value ?? {});
  return h(
    "div",
    { class: "items" },
    select(id, [["", "—"], ...Object.keys(verbs).map((each) => [each, wordOf(each)])], verb, (chosen) =>
      set(chosen ? { [chosen]: {} } : undefined),
    ),
    verb && fieldsOf(context, verbs[verb], value[verb], (body) => set({ [verb]: body }), id),
  );
}

/** A part that one may have or not, such as a horse. */
function nested(context, form, value, set, id) {
  if (!form.properties) return mapping(context, form, value ?? {}, set, id);
  if (value === undefined) return button(id, t("add"), () => set({}), { class: "quiet" });
  return h(
    "div",
    { class: "item" },
    fieldsOf({ ...context, eager: false }, form, value, set, id),
    remover(id, () => set(undefined)),
  );
}

const withKey = (data, key, value) => {
  const { [key]: _, ...rest } = data;
  return value === undefined ? rest : { ...data, [key]: value };
};

/** One whose keys are names: of guns, of spells, of characters. */
function mapping(context, form, data, set, id) {
  const options = optionsOf(formsOf(context.root, form.propertyNames));
  const [inner] = formsOf(context.root, form.additionalProperties);
  const store = (key, value) =>
    set(Object.keys(withKey(data, key, value)).length ? withKey(data, key, value) : undefined);
  const add = (key) => key && !(key in data) && store(key, inner?.type === "object" ? {} : null);
  const addTyped = () => {
    add(desk.typed[id]?.trim());
    delete desk.typed[id];
  };
  return h(
    "div",
    { class: "items" },
    Object.entries(data).map(([key, value]) =>
      h(
        "div",
        { class: "item", key },
        h(
          "div",
          { class: "grow" },
          h("b", {}, capital(options.find(([each]) => each === key)?.[1] ?? key)),
          h(
            "div",
            { class: "control" },
            inner?.properties
              ? fieldsOf(context, inner, value ?? {}, (each) => store(key, each), `${id}-${key}`)
              : control(
                  context,
                  form.additionalProperties,
                  value ?? undefined,
                  (each) => store(key, each ?? null),
                  `${id}-${key}`,
                ),
          ),
        ),
        remover(`${id}-${key}`, () => store(key, undefined)),
      ),
    ),
    options.length
      ? select(id, [["", t("add")], ...options.filter(isOffered(context)).filter(([key]) => !(key in data))], "", add, {
          class: "adder",
        })
      : h(
          "div",
          { class: "control" },
          textBox(id, desk.typed[id] ?? "", (text) => Object.assign(desk.typed, { [id]: text }), {
            placeholder: t("its_name"),
          }),
          button(`${id}-add`, t("add"), addTyped, { class: "quiet" }),
        ),
  );
}

/** One key of a mapping, under its label. */
export function field(context, form, data, set, id, key, label = labelOf(key)) {
  const [schema, own] = [form.properties[key], `${id}-${key}`];
  const store = (value) => set(withKey(data, key, value));
  const forms = formsOf(context.root, schema);
  const kinds = forms.map(kindOf);
  if (typeof schema.default === "boolean") {
    return h(
      "div",
      { class: "cell flag", key },
      tickBox(own, capital(label), data[key] ?? schema.default, (each) =>
        store(each === schema.default ? undefined : each),
      ),
    );
  }
  const isWide =
    kinds.some((kind) => ["list", "object", "entry"].includes(kind)) ||
    forms.some((each) => each["x-prose"]) ||
    context.chips;
  return h(
    "div",
    { class: `cell ${isWide ? "wide" : kinds.every((kind) => kind === "number") ? "narrow" : ""}`, key },
    h(
      "label",
      { for: own },
      capital(label),
      form.required?.includes(key) && data[key] === undefined && h("span", { class: "bad" }, " *"),
    ),
    h(
      "div",
      { class: "control" },
      control({ ...context, only: desk.game.offered[key] }, schema, data[key] ?? undefined, store, own),
    ),
  );
}

/**
 * The `main` keys and those that have a value; the others come from a list of "more". `but` are left out altogether.
 * @param {{main?: string[], but?: string[], label?: (key: string) => string}} options
 */
export function fieldsOf(context, form, data, set, id, options = {}) {
  const { main, but = [], label = (key) => (key === "name" ? t("its_name") : labelOf(key)) } = options;
  const keys = Object.keys(form.properties ?? {}).filter((key) => !but.includes(key));
  const usual = keys.filter((key) => !RARE.includes(key));
  const chief = CHIEF.find(([key]) => keys.includes(key))?.toSorted(
    (one, other) => keys.indexOf(one) - keys.indexOf(other),
  );
  const first = (main ?? (usual.length <= FEW + 2 ? usual : (chief ?? usual.slice(0, FEW)))).filter((key) =>
    keys.includes(key),
  );
  const isShown = (key) => data[key] !== undefined || form.required?.includes(key) || desk.opened[`${id}-${key}`];
  const shown = [...new Set([...first, ...keys.filter(isShown)])];
  const rest = keys.filter((key) => !shown.includes(key)).map((key) => [key, capital(label(key))]);
  // A field must not vanish under the caret when its text is deleted.
  const keeping = (key) => (changed) => {
    desk.opened[`${id}-${key}`] = true;
    set(changed);
  };
  return h(
    "div",
    { class: "cells" },
    shown.map((key) => field(context, form, data, keeping(key), id, key, label(key))),
    rest.length > 0 &&
      h(
        "div",
        { class: "cell end", key: "…" },
        select(
          `${id}-more`,
          [["", t("more")], ...rest],
          "",
          (key) => Object.assign(desk.opened, { [`${id}-${key}`]: true }),
          { class: "adder", "aria-label": t("more") },
        ),
      ),
  );
}
