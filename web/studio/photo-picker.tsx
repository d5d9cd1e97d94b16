import type { JSX } from "preact";
import { texts } from "../shared/language";
import { attempt } from "../shared/notice";
import { PlainError } from "../shared/problems";
import type { Draft } from "./draft";

const say = () => texts().studio.photoPicker;

const LONGEST_SIDE = 1024;

/** Redrawing also turns a sideways photo upright, and leaves its location behind. */
async function scaledDown(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new PlainError(say().unreadable);
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const context = canvas.getContext("2d");
  if (!context) throw new PlainError(say().unreadable);
  // JPEG would make a drawing's clear background black.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", 0.85);
}

export function PhotoPicker({ draft }: { draft: Draft }): JSX.Element {
  const { photo, photoFor, secret } = draft;
  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // The earlier photo must not be kept in place of one that is slow to read, or unreadable.
    photo.value = "";
    photoFor.value = secret.word.value.trim();
    const scaled = await scaledDown(file);
    if (input.files?.[0] === file) photo.value = scaled;
  }
  return (
    <>
      <label>
        {say().choose}
        <input
          type="file"
          accept="image/*"
          onChange={({ currentTarget }) => attempt(() => choose(currentTarget))}
        />
      </label>
      {photo.value && <img class="photo" src={photo.value} alt={say().yours} />}
    </>
  );
}
