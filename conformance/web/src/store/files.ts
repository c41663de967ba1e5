// Case files, to and from the device.

import { quick } from "../engine/client";

/** The engine's own limit, checked here so that a huge file is never read into memory. */
const MOST_MIB = 16;

export function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^data:.*?(base64,|$)/, ""));
    reader.onerror = () => reject(new Error("it could not be read from this device"));
    reader.readAsDataURL(file);
  });
}

export async function readCase(file: File): Promise<string> {
  if (file.size > MOST_MIB * 2 ** 20) throw new Error(`it is too large, as a case file is at most ${MOST_MIB} MiB`);
  return (await quick.call("decode", { bytes: await base64(file), name: file.name })).text;
}

export function saveCase(title: string, text: string): void {
  const words = title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["dispute"];
  saveFile(`${words.slice(0, 8).join("-")}.${text.trimStart().startsWith("{") ? "json" : "toml"}`, text);
}

export function saveFile(download: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
