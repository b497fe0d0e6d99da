// Unpacks the block at the foot of a brief, and writes an order out.

const LINE = /^\s*#:\s?([A-Za-z0-9+/=]+)\s*(?:\[\/\w+\]\s*)*$/;

// The block is ASCII, so it can be found whatever the file's encoding.
export const blockOf = (text) =>
  text.replace(/[\0\u2060\ufeff]/g, "").split(/\r\n|\r|\n/).filter((line) => LINE.test(line)).join("\n");

async function inflate(packed) {
  const bytes = Uint8Array.from(atob(packed), (each) => each.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

export async function unpack(block) {
  const parts = block.split("\n").map((line) => line.match(LINE)[1]).join("").split("=").filter(Boolean);
  const [own, common] = await Promise.all(parts.map(inflate));
  const cast = { ...common.state.characters, [own.who]: own.character };
  return { who: own.who, game: own.game, turn: common.state.turn + 1, cast, ...own.form, map: own.form.map ?? common.map };
}

function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value === "object") return `{${Object.entries(value).map(([key, item]) => `${flow(key)}: ${flow(item)}`).join(", ")}}`;
  const plain = /^\p{L}[\p{L}\d_-]*( [\p{L}\d_-]+)*$/u.test(value) && !/^null$/i.test(value);
  return plain ? String(value) : JSON.stringify(value);
}

function item(value) {
  const [[verb, body], ...others] = Object.entries(value);
  if (others.length || typeof body !== "object") return flow(value);
  return Object.keys(body).length ? `${flow(verb)}: ${flow(body)}` : flow(verb);
}

export function asYaml(order, proseKeys) {
  return Object.entries(order).map(([key, value]) => {
    if (proseKeys.includes(key)) return `${key}: |\n${value.trim().replace(/^/gm, "  ")}\n`;
    const entries = Array.isArray(value) && value.some((each) => typeof each === "object" && Object.keys(each).length);
    return entries ? `${key}:\n${value.map((each) => `  - ${item(each)}\n`).join("")}` : `${key}: ${flow(value)}\n`;
  }).join("");
}
