/** Prints a line. Control characters in players' text are shown, so the terminal can't obey them. */
export function print(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  const shown = line.replace(
    /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u{${character.charCodeAt(0).toString(16)}}`,
  );
  stream.write(`${shown}\n`);
}
