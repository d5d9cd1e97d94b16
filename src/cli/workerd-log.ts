/** What workerd reports although nothing is wrong: a client has gone, or an alarm was moved. */
const ROUTINE =
  /disconnected:|Network connection lost|SQLite alarm (handler canceled|overdue, running)/;

/** Addresses in workerd's own binary, which mean nothing without its symbols. */
const NATIVE_STACK = /^stack: /;

/** Whether a line tells of a step in a game's life, and so of nothing wrong. */
export function isGameStep(line: string): boolean {
  return line.startsWith('{"event":"game_');
}

/** The lines worth showing of one entry in workerd's log, which also holds the Worker's. */
export function linesOf(entry: string): string[] {
  const message = messageOf(entry);
  if (ROUTINE.test(message)) return [];
  return message.split("\n").filter((line) => line !== "" && !NATIVE_STACK.test(line));
}

/** An entry is JSON, unless workerd wrote it as it crashed or before it had read its configuration. */
function messageOf(entry: string): string {
  try {
    return String(JSON.parse(entry).message ?? entry);
  } catch {
    return entry;
  }
}
