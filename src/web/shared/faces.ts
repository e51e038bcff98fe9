/**
 * Splits keyed digits into the faces of those dice, so that "264" is 26 on a d100 and then 4 on a d6. A face ends
 * when no further digit could belong to it, or at a space. `00` is 100 and, on a d10, `0` is 10, as they are printed.
 */
export function facesIn(keyed: string, sides: readonly number[]): number[] {
  const faces: number[] = [];
  let rest = keyed.replace(/\D+/g, " ").trimStart();
  while (rest !== "") {
    const most = sides[faces.length] ?? 100;
    const two = /^\d\d/.exec(rest)?.[0];
    const fits = two !== undefined && most >= 10 && Number(two) <= most && !(most === 10 && two < "10");
    const digits = most === 100 && rest.startsWith("100") ? "100" : fits ? two : rest.charAt(0);
    faces.push(Number(digits) || (digits === "00" ? 100 : most === 10 ? 10 : 0));
    rest = rest.slice(digits.length).trimStart();
  }
  return faces;
}
