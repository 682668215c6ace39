// The settings live in the address, under the names of the command line's flags. Uploads cannot,
// so they are kept here.
const OWN_KEYS = ["generator", "mode", "choices"];
const PICTURE = 1;

export const table = await (await fetch("options.json")).json();
export const uploads = new Map(); // of File: "file", "theme", "style" or "lang"

export const current = () => new URLSearchParams(location.search);

export function commandOf(settings) {
  const wanted = settings.get("generator");
  const found = table.commands.find(command => command.name === wanted);
  return found && (wanted !== "render" || uploads.has("file")) ? found : table.commands[0];
}

export const optionOf = (settings, name) => commandOf(settings).options.find(option => option.name === name);

export const isForDownloads = option => option.needs !== 0 && option.needs !== PICTURE;

export const viewOf = settings => settings.get("view") ??
  (["reveal", "found", "keep-frame"].some(name => settings.has(name)) ? "player" : "gm");

export const newSeed = () => String(1 + Math.floor(Math.random() * 999999));

// A copy with some values replaced. An empty one is removed.
export function changed(settings, values) {
  const copy = new URLSearchParams(settings);
  for (const [name, value] of Object.entries(values)) {
    const [first, ...rest] = [value].flat().filter(each => each);
    if (first) copy.set(name, first);
    else copy.delete(name);
    for (const each of rest) copy.append(name, each);
  }
  return copy;
}

function suits(option, value) {
  if (!option) return false;
  if (option.range) return Number(value) >= option.range[0] && Number(value) <= option.range[1];
  return !option.choices.length || uploads.get(option.name)?.name === value ||
    option.choices.some(choice => choice.name === value);
}

// Keeps what the new generator can use, but not the dice that were rolled for the old one.
export function withGenerator(settings, generator) {
  const next = new URLSearchParams({ generator });
  for (const [name, value] of settings) {
    const isLeft = ["dice", "reveal", "found", "only-level", "rooms", "loops"].includes(name);
    if (name === "mode" || (!isLeft && suits(optionOf(next, name), value))) next.append(name, value);
  }
  return next;
}

// The pairs of name and value that pass a test of their option.
export function flagsOf(settings, passes) {
  return [...settings].filter(([name]) => !OWN_KEYS.includes(name) && optionOf(settings, name) &&
    passes(optionOf(settings, name)));
}

export function flagsFor(settings, format) {
  const { traits } = table.formats.find(each => each.name === format);
  return flagsOf(settings, option => !option.needs || option.needs & traits);
}

// Gives the response, or throws the server's message.
export async function ask(path, settings, flags, signal) {
  const generator = commandOf(settings).name;
  const body = new FormData();
  const query = new URLSearchParams({ generator });
  for (const [name, value] of flags) {
    if (uploads.get(name)?.name === value) body.append(name, uploads.get(name));
    else query.append(name, value);
  }
  if (generator === "render") body.append("file", uploads.get("file"));
  const request = [...body].length ? { method: "POST", body, signal } : { signal };
  const response = await fetch(`${path}?${query}`, request).catch(error => {
    throw error.name === "AbortError" ? error : new Error("rollmap does not answer. Is it still running?");
  });
  if (!response.ok) throw new Error((await response.text()).trimEnd());
  return response;
}

export const noteOf = (response, name) => decodeURIComponent(response.headers.get(`Rollmap-${name}`) ?? "");

const quote = word => /^[\w./,:+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export function fileNameOf(settings, format, title) {
  const view = viewOf(settings);
  const slug = (title || "map").toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? ["map"];
  const stem = slug.join("-").slice(0, 50) + (view === "gm" ? "" : `-${view}`);
  if (format.startsWith("foundry")) return `${stem}-${format}.json`;
  return format.startsWith("vtt-") ? `${stem}-vtt.${format.slice(4)}` : `${stem}.${format}`;
}

export function commandLineOf(settings, format, title) {
  const words = ["rollmap", commandOf(settings).name];
  if (words[1] === "render") words.push(uploads.get("file").name);
  for (const [name, value] of flagsFor(settings, format)) {
    words.push(`--${name}`, ...(optionOf(settings, name).value ? [value] : []));
  }
  if (/^(vtt-|foundry)/.test(format)) words.push("--format", format);
  return [...words, "-o", fileNameOf(settings, format, title)].map(quote).join(" ");
}
