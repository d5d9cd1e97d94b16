import type { Input, Sculpture } from "barbarossa";

export async function download(url: string | null | undefined): Promise<Blob | null> {
  if (!url) return null;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.blob();
}

/** The lumps of a sculpture that the server drew. */
export async function downloadClay({ clayUrl }: Sculpture): Promise<Input<"addSculpture">["clay"]> {
  const file = await download(clayUrl);
  return file ? JSON.parse(await file.text()) : undefined;
}
