/** Sculptures as a model is shown them: a picture, with its description and clues beside it. */

import type { ContentBlock } from "@modelcontextprotocol/server";
import type { Clues, Sculpture } from "../client/index.js";
import type { Seat } from "./seat";
import { QuotingNarrator } from "./story";

/** Hosts take about a megabyte in one result, and base64 adds a third. */
const BYTES_IN_ALL = 700_000;
/** Of each kind, for one sculpture. */
const LATEST_CLUES = 30;

export async function* galleryOf(
  seat: Seat,
  sculptures: Sculpture[],
  clues?: Clues,
): AsyncGenerator<ContentBlock> {
  let bytesLeft = BYTES_IN_ALL;
  for (const [index, sculpture] of sculptures.entries()) {
    const { imageUrl } = sculpture;
    // Each gets an equal share of what is left, so that one photo can't crowd out the others.
    const picture = imageUrl
      ? await pictureAt(seat, imageUrl, bytesLeft / (sculptures.length - index))
      : null;
    const link =
      imageUrl && !picture ? [`Its picture can't be sent here. It is at ${imageUrl}`] : [];
    yield {
      type: "text",
      text: [captionOf(seat, sculpture), ...cluesTo(sculpture, clues), ...link].join("\n"),
    };
    if (!picture) continue;
    bytesLeft -= picture.bytes.length;
    yield { type: "image", data: toBase64(picture.bytes), mimeType: picture.mimeType };
  }
}

/** Null if it is larger than that, or gone. */
async function pictureAt(
  { visit, handle }: Seat,
  url: string,
  most: number,
): Promise<{ bytes: Uint8Array; mimeType: string } | null> {
  // One byte too many shows that it is too large, and no more is read.
  const response = await visit.fetch(
    new URL(url),
    { headers: { Range: `bytes=0-${Math.floor(most)}` } },
    handle,
  );
  const bytes = new Uint8Array(await response.arrayBuffer());
  const mimeType = url.endsWith(".png")
    ? "image/png"
    : (response.headers.get("Content-Type") ?? "");
  return response.ok && bytes.length <= most ? { bytes, mimeType } : null;
}

function captionOf(
  { game, playerId }: Seat,
  { id, sculptorId, description, word, solverPoints, solvedBy }: Sculpture,
): string {
  const owner =
    sculptorId === playerId ? "yours" : `by ${new QuotingNarrator(game).name(sculptorId)}`;
  const isOpen = sculptorId !== playerId && solverPoints !== null && !solvedBy.includes(playerId);
  const status =
    word === null
      ? isOpen
        ? `, worth ${solverPoints}`
        : ""
      : `, which is ${JSON.stringify(word)}`;
  return `${id} (${owner}${status}): ${description === null ? "no description" : JSON.stringify(description)}`;
}

function cluesTo({ id, letterSource }: Sculpture, clues: Clues | undefined): string[] {
  const latest = <Clue extends { sculptureId: string }>(all: Clue[] = []): Clue[] =>
    all.filter(({ sculptureId }) => sculptureId === id).slice(-LATEST_CLUES);
  const questions = latest(clues?.questions.filter(({ answer }) => answer !== null));
  const letters = latest(clues?.letters.filter(({ status }) => status !== "hidden"));
  const misses = latest(
    clues?.guesses.filter(({ word, outcome }) => word !== null && outcome === "wrong"),
  );
  return [
    ...questions.map(({ text, answer }) => `- ${JSON.stringify(text)} ${answer}`),
    ...letters.map(({ position, countFrom, value }) => {
      const place = `letter ${position}${countFrom === "end" ? " from the end" : ""} of its ${letterSource}`;
      return `- ${place}: ${value === null ? "there is none" : JSON.stringify(value)}`;
    }),
    ...misses.map(({ word }) => `- not ${JSON.stringify(word)}`),
  ];
}

/** The runtime has `toBase64`, which TypeScript's library doesn't know yet. */
function toBase64(bytes: Uint8Array): string {
  return (bytes as Uint8Array & { toBase64(): string }).toBase64();
}
