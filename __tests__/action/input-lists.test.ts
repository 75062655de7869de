import fc from "fast-check";
import { expect, test } from "vitest";
import { parseList } from "../../src/action/inputs/input-lists.ts";

test.each([
  ["commas", "a, b\nc,,\n\n  \nd", ["a", "b", "c", "d"]],
  ["commas", '"a,b"\n#c', ["a", "b", "#c"]],
  ["lines", "A=1,2\n B=x y ", ["A=1,2", "B=x y"]],
  ["lines", 'KEY="value"', ['KEY="value"']],
  ["lines", 'J={"a":"b","c":["d","e","f"]}', ['J={"a":"b","c":["d","e","f"]}']],
  ["lines", '"A=one\n\n""two"""  \nB=3', ['A=one\n\n"two"', "B=3"]],
  ["quoted", '"type=image","name=a,b"\ntype=local', ['"type=image","name=a,b"', "type=local"]],
  ["exact", 'a= x, y \n"b=1\n 2\n"\n', ["a= x, y ", "b=1\n 2\n"]],
])("%s: %j", (rule, text, items) => {
  expect(parseList("input", text, rule)).toEqual(items);
});

test.each(["commas", "lines", "quoted", "exact"])("%s: a BOM and CRLF change nothing", (rule) => {
  expect(parseList("input", "\ufeffa=1\r\n\r\nb=2\nc=3\r\n", rule)).toEqual(["a=1", "b=2", "c=3"]);
});

test("CRLF inside quotes is a line break, except in a secret, whose bytes stay", () => {
  expect(parseList("labels", '"a=1\r\n2"\r\n', "lines")).toEqual(["a=1\n2"]);
  expect(parseList("secrets", '"a=1\r\n2"\r\n', "exact")).toEqual(["a=1\r\n2"]);
});

test("any quoted secrets come back byte for byte", () => {
  const value = fc.string({ unit: fc.constantFrom(..."a=\"', \t\n\r#é\\") });
  fc.assert(
    fc.property(fc.array(value, { maxLength: 4 }), (values) => {
      const entries = values.map((text) => `id=${text}`);
      const typed = entries.map((entry) => `"${entry.replaceAll('"', '""')}"`).join("\n");
      expect(parseList("secrets", typed, "exact")).toEqual(entries);
    }),
    { seed: 4, numRuns: 300 },
  );
});
