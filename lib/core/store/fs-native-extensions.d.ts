// Held at 1.5.1, which has no types: the binaries of 1.6 crash Node 20.
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on a range of an open file, or on all of it if both are 0. */
  export function tryLock(descriptor: number, offset: number, length: number): boolean;
}
