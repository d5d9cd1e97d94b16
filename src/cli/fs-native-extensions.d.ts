// The package has types from 1.6.0, but that version crashes Node 20.
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on the whole file, or gives false if another descriptor holds one. */
  export function tryLock(fd: number): boolean;
  /** Blocks until it has that lock. */
  export function waitForLockSync(fd: number): void;
}
