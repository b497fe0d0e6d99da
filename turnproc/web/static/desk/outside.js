// What the desk does outside the browser: showing a folder, and exporting the order form.
import { h } from "./draw.js";
import { hint, press, problems, row } from "./parts.js";
import { act, call } from "./server.js";
import { desk } from "./state.js";
import { t } from "./words.js";

export const showFolder = (which, mark = "") =>
  press(`show-folder-${which}${mark}`, t("show_folder"), () => act("show_folder", { which, mark }, { done: null }), {
    class: "quiet",
  });

/** It may download for minutes, so it does not hold up the desk's other actions. */
async function exportForm() {
  desk.exported = null;
  desk.exported = await call("export_form");
}

export function orderForm() {
  const { exported } = desk;
  const isAtWork = desk.working.includes("export-form");
  return [
    hint(t("form_hint")),
    row(press("export-form", t("export_form"), exportForm, { disabled: isAtWork }), isAtWork && hint(t("exporting"))),
    exported?.refused && problems(exported.refused),
    exported?.folder && h("p", { id: "exported", role: "status" }, t("exported", exported), " ", showFolder("form")),
  ];
}
