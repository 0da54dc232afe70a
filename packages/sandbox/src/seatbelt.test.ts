import { expect, test } from "vitest";
import { seatbeltProfile } from "./seatbelt.js";

test("deeper rules come later, so that they win, and a path cannot end its string", () => {
  const rules = [
    { path: "/Users/a/.cargo/credentials", access: "hidden" },
    { path: "/Users/a", access: "blank" },
    { path: '/tmp/") (allow default) ("\\ and more', access: "write" },
    { path: "/Users/a/.cargo", access: "read" },
  ];
  expect(seatbeltProfile(rules, [5432]).match(/^.*(file-read-data|5432).*/gm)).toEqual([
    '(deny network-outbound (remote ip "localhost:5432"))',
    '(deny file-read-data (subpath "/Users/a"))',
    '(allow file-read-data (subpath "/Users/a/.cargo"))',
    '(deny file-read-data (subpath "/Users/a/.cargo/credentials"))',
    '(allow file-read-data file-write* (subpath "/tmp/\\") (allow default) (\\"\\\\ and more"))',
  ]);
});
