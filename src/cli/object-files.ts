/** The files in which workerd keeps Durable Objects: a folder for each class, and a database for each object. */

import { readFileSync, rmSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { workerOptions } from "./built.js";

export interface ObjectFile {
  /** The name under which the Worker has the object's class. */
  readonly binding: string;
  readonly id: string;
  readonly path: string;
}

const OBJECT_FILE = /^([\da-f]{64})\.sqlite$/;
/** A database's first page lists its tables, and each table has a page of its own. */
const PAGE_BYTES = 4096;
/** Where that page says how many there are. */
const TABLE_COUNT_OFFSET = 103;

/** Never change this. It names the class's folder, and each object's file name derives from it. */
export function uniqueKeyOf(className: string): string {
  return `-${className}`;
}

/** The folder of each class, by its binding. */
export function classFolders(dataDir: string): [binding: string, folder: string][] {
  return Object.entries(workerOptions().durableObjects).map(([binding, { className }]) => [
    binding,
    join(dataDir, uniqueKeyOf(className)),
  ]);
}

export async function objectFiles(dataDir: string): Promise<ObjectFile[]> {
  const files: ObjectFile[] = [];
  for (const [binding, folder] of classFolders(dataDir)) {
    if (!statSync(folder, { throwIfNoEntry: false })) continue;
    for (const name of await readdir(folder)) {
      const id = OBJECT_FILE.exec(name)?.[1];
      if (id) files.push({ binding, id, path: join(folder, name) });
    }
  }
  return files;
}

/** Whether a database has no table, not even that of an alarm. A whole game can be in its `-wal` file. */
export function isEmpty(path: string): boolean {
  try {
    const { size } = statSync(path);
    if ((size !== 0 && size !== PAGE_BYTES) || sizeOf(`${path}-wal`) > 0) return false;
    return size === 0 || readFileSync(path).readUInt16BE(TABLE_COUNT_OFFSET) === 0;
  } catch {
    // It can't be read, or a running workerd is replacing it.
    return false;
  }
}

/** The main file goes last, so that a deletion which is cut short is found again. */
export function deleteDatabase(path: string): void {
  for (const ending of ["-shm", "-wal", ""]) rmSync(path + ending, { force: true });
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
