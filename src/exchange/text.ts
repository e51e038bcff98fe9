import chardet from "chardet";
import iconv from "iconv-lite";

/** The text of a user's file, in whatever encoding it was saved. */
export const decodeText = (bytes: Buffer): string => iconv.decode(bytes, chardet.detect(bytes) ?? "utf-8");
