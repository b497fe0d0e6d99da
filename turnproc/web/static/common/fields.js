// Builds the controls for a value from its JSON Schema. The value is plain data, with English keys.
import { drawBody } from "./body.js";
import { button, h, language, select, t } from "./page.js";

const FEW_FIELDS = 6;
const RARE = ["roll", "horse", "else", "note", "player", "forms", "aliases", "npc", "side", "secret", "standing_order"];

export class Fields {
  // `names` gives the ids and labels of each kind of name. `changed(rebuild)` is called after every edit.
  constructor(schema, words, names, changed) {
    Object.assign(this, { schema, words, names, changed, armed: null, shown: new Set(), chosenForms: new Map() });
  }

  word(key) { return this.words[language].written[key] ?? String(key); }

  label(key) { return this.word(key).replaceAll("_", " "); }

  // The full forms that a value may take.
  forms(schema) {
    if (schema["x-short"]) return [];
    if (schema.$ref) return this.forms(this.schema.definitions[schema.$ref.split("/").pop()]);
    return schema.anyOf ? schema.anyOf.flatMap((each) => this.forms(each)) : [schema];
  }

  options(forms) {
    return forms.flatMap((form) => form.enum?.map((each) => [each, this.label(each)]) ?? this.names(form["x-names"]) ?? []);
  }

  static kind(form) {
    if (form["x-verb"]) return "entry";
    if (form.enum || form["x-names"]) return "choice";
    if (form.type === "array") return Array.isArray(form.items) ? "point" : "list";
    return { integer: "number", string: "text", object: "object" }[form.type] ?? form.type ?? "text";
  }

  kindOf(value, kinds) {
    if (Array.isArray(value)) return kinds.includes("point") && typeof value[0] === "number" ? "point" : "list";
    return { string: kinds.includes("choice") ? "choice" : "text" }[typeof value] ?? typeof value;
  }

  // `set(value, rebuild)` stores a new value; undefined removes it.
  control(schema, value, set, id) {
    const forms = this.forms(schema);
    let kinds = [...new Set(forms.map(Fields.kind))];
    // One name or number is a list of one, so the list alone will do.
    if (kinds.includes("list") && !kinds.includes("point")) kinds = ["list"];
    const fitting = value === undefined ? this.chosenForms.get(id) : this.kindOf(value, kinds);
    const kind = kinds.includes(fitting) ? fitting : kinds[0];
    const own = forms.filter((form) => Fields.kind(form) === kind);
    const pickable = kinds.includes("point") || forms.some((form) => form["x-names"] === "character");
    if (pickable) this.arm(id, forms, set, value);
    const switcher = kinds.length > 1 && select(`${id}-kind`, kinds.map((each) => [each, t(`kind_${each}`)]), kind, (chosen) => {
      this.chosenForms.set(id, chosen);
      set(undefined, true);
    }, { "aria-label": t("kind"), class: "kind" });
    return h("div", { class: "control", onfocusin: () => pickable && this.arm(id, forms, set) }, switcher, this[kind](own, value, set, id));
  }

  // A pick on the map goes to the field that was touched last, or to the newest empty one.
  arm(id, forms, set, value) {
    if (value !== undefined || (arguments.length > 3 && this.shown.has(`armed:${id}`) && this.armed?.id !== id)) return;
    this.shown.add(`armed:${id}`);
    this.armed = { id, set, point: forms.some((form) => Fields.kind(form) === "point"), who: forms.some((form) => form["x-names"]) };
  }

  choice(forms, value, set, id) {
    const options = this.options(forms);
    if (!options.length) return this.text(forms, value, set, id);
    const pick = (chosen) => set(options.find(([each]) => String(each) === chosen)?.[0], true);
    return [select(id, [["", "—"], ...options], value, pick), this.body(forms, value ? [value] : [], pick, id)];
  }

  body(forms, chosen, pick, id) {
    return drawBody(id, forms.flatMap((form) => form.enum ?? []), chosen, (zone) => this.label(zone), pick);
  }

  text([form], value, set, id) {
    const oninput = (event) => set(event.target.value || undefined);
    return form["x-prose"] ? h("textarea", { id, value, rows: 3, oninput }) : h("input", { id, value, oninput });
  }

  number([form], value, set, id) {
    const step = form.multipleOf ?? (form.type === "integer" ? 1 : "any");
    return h("input", {
      id, value, type: "number", step, min: form.minimum ?? (form.multipleOf && 0), max: form.maximum,
      oninput: (event) => set(event.target.value === "" ? undefined : Number(event.target.value)),
    });
  }

  boolean(_, value, set, id) {
    return select(id, [["", "—"], ["true", t("yes")], ["false", t("no")]], value?.toString(), (each) => set(each ? each === "true" : undefined));
  }

  point([form], value, set, id) {
    const point = value ?? form.items.map(() => 0);
    return form.items.map((item, axis) => {
      const input = this.number(this.forms(item), value?.[axis], (each) => { point[axis] = each ?? 0; set(point); }, axis ? `${id}-${axis}` : id);
      input.setAttribute("aria-label", "xyz"[axis]);
      return input;
    });
  }

  list([form], value, set, id) {
    const items = value === undefined ? [] : [value].flat();
    const forms = this.forms(form.items);
    const store = (rebuild) => set(items.length ? items : undefined, rebuild);
    const add = (item) => { items.push(item); store(true); };
    const remove = (index) => { items.splice(index, 1); store(true); document.getElementById(id)?.focus(); };
    const options = forms.every((each) => Fields.kind(each) === "choice") ? this.options(forms) : [];
    if (options.length) {
      if (forms.some((each) => each["x-names"] === "character")) this.arm(id, forms, add, value);
      const label = (item) => options.find(([each]) => each === item)?.[1] ?? item;
      return [
        items.map((item, index) => button(`${id}-${index}`, `${label(item)} ×`, () => remove(index), { class: "chip" })),
        select(id, [["", t("add")], ...options], "", add, { onfocus: () => forms.some((each) => each["x-names"] === "character") && this.arm(id, forms, add) }),
        this.body(forms, items, add, id),
      ];
    }
    if (forms.every((each) => Fields.kind(each) === "number")) {
      const read = (text) => text.split(/[\s;,]+/).filter(Boolean).map((each) => (/^[1-9]\d*$/.test(each) ? Number(each) : each));
      return h("input", { id, value: items.join(" "), inputmode: "numeric", oninput: ({ target }) => set(target.value.trim() ? read(target.value) : undefined) });
    }
    const verbs = forms.filter((each) => each["x-verb"]).map((each) => [each["x-verb"], this.label(each["x-verb"])]);
    const swap = (index) => { items.splice(index - 1, 0, ...items.splice(index, 1)); store(true); };
    const put = (index) => (item, rebuild) => { items[index] = item ?? null; store(rebuild); };
    return h("div", { class: "list" },
      items.map((item, index) => h("div", { class: "card", id: `${id}-${index}-card` },
        h("div", { class: "tools" },
          verbs.length > 0 && h("b", {}, `${index + 1}. ${this.label(Object.keys(item)[0])}`),
          index > 0 && button(`${id}-${index}-up`, "↑", () => swap(index), { "aria-label": t("earlier") }),
          button(`${id}-${index}-remove`, "×", () => remove(index), { "aria-label": t("remove") })),
        verbs.length ? this.entryBody(forms, item, put(index), `${id}-${index}`) : this.control(form.items, item ?? undefined, put(index), `${id}-${index}`))),
      verbs.length ? select(id, [["", t("add")], ...verbs], "", (verb) => add({ [verb]: {} })) : button(id, t("add"), () => add(null)));
  }

  entry(forms, value, set, id) {
    const verbs = forms.map((each) => [each["x-verb"], this.label(each["x-verb"])]);
    return h("div", { class: "list" },
      select(id, [["", "—"], ...verbs], value && Object.keys(value)[0], (verb) => set(verb ? { [verb]: {} } : undefined, true)),
      value && this.entryBody(forms, value, set, id));
  }

  entryBody(forms, entry, set, id) {
    const [verb] = Object.keys(entry);
    const schema = forms.find((each) => each["x-verb"] === verb).properties[verb];
    return this.object(this.forms(schema), entry[verb], (body, rebuild) => { entry[verb] = body ?? {}; set(entry, rebuild); }, id, { open: true });
  }

  // With `open` the main fields show at once. `only` limits it to some keys.
  object([form], value, set, id, { open = false, only } = {}) {
    if (value === undefined && !open && !this.shown.has(id)) {
      return button(id, t("add"), () => { this.shown.add(id); this.changed(true); });
    }
    const data = value ?? {};
    const keys = only ?? [...new Set([...Object.keys(form.properties ?? {}), ...Object.keys(data)])];
    const main = only ?? keys.filter((key) => !RARE.includes(key)).slice(0, FEW_FIELDS);
    const isShown = (key) => main.includes(key) || key in data || form.required?.includes(key) || this.shown.has(`${id}-${key}`);
    const rest = form.properties ? keys.filter((key) => !isShown(key)).map((key) => [key, this.label(key)]) : [];
    const more = form.properties ? rest : this.options(this.forms(form.propertyNames)).filter(([key]) => !(key in data));
    const row = (key) => this.row(key, form.properties?.[key] ?? form.additionalProperties, data[key], (item, rebuild) => {
      if (item === undefined) delete data[key]; else data[key] = item;
      set(Object.keys(data).length ? data : undefined, rebuild);
    }, `${id}-${key}`);
    const extra = form.properties ? [] : more.map(([key]) => key).filter(isShown);
    return h("div", { class: "fields" }, [...keys.filter(isShown), ...extra].map(row),
      more.length > 0 && select(`${id}-more`, [["", t("more")], ...more], "", (key) => { this.shown.add(`${id}-${key}`); this.changed(true); }, { "aria-label": t("more") }));
  }

  row(key, schema, value, set, id) {
    return h("div", { class: "field", title: language === "en" && schema.description },
      h("label", { for: id }, this.label(key)), this.control(schema, value, set, id));
  }

  // The value with its keys and words as a player of this language writes them.
  written(schema, value) {
    const forms = this.forms(schema);
    if (Array.isArray(value)) {
      const items = forms.find((form) => Fields.kind(form) === "list")?.items ?? {};
      return value.filter((item) => item !== null).map((item) => this.written(items, item));
    }
    if (typeof value !== "object") return forms.some((form) => form.enum?.includes(value)) && typeof value === "string" ? this.word(value) : value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => {
      const form = forms.find((each) => each.properties?.[key]);
      return form ? [this.word(key), this.written(form.properties[key], item)] : [key, item];
    }));
  }
}
