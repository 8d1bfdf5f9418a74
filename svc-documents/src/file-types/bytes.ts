/** A file that can be read anywhere without being loaded. */
export interface Bytes {
  size: number;
  /** Returns fewer bytes, or none, where the range runs past the end. */
  read: (position: number, length: number) => Promise<Buffer>;
}
