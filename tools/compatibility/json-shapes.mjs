// The JSON Schema of each command's --json output, from the types of the replies that its code can give.
import { join } from "node:path";
import ts from "typescript";
import { root } from "../setup.mjs";

const SOURCE = join(root, "apps/cli/src");

function* within(node) {
  yield node;
  for (const child of node.getChildren()) yield* within(child);
}

const propertyOf = (node, name) =>
  ts.isObjectLiteralExpression(node) && node.properties.find((one) => one.name?.getText() === name);

/** Gives a function from a file in `commands/`, and the name of its export, to a schema. */
export function jsonShapes() {
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile).config,
    ts.sys,
    root,
  );
  const program = ts.createProgram([join(SOURCE, "table.ts")], options);
  const checker = program.getTypeChecker();
  return (file, name) => {
    const exported = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(join(SOURCE, "commands", file))),
    );
    const types = repliesIn(checker, exported.find((one) => one.name === name).valueDeclaration.name, new Set());
    return anyOf(types.map((type) => schemaOf(checker, type, [])));
  };
}

/** The type of `json` in each reply that this name's declaration holds, or reaches in the CLI's own code. */
function repliesIn(checker, name, seen) {
  const symbol = checker.getSymbolAtLocation(name);
  const declaration = (symbol?.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol)
    ?.valueDeclaration;
  const isTopLevel =
    declaration &&
    [declaration.parent, declaration.parent?.parent?.parent].some((above) => above && ts.isSourceFile(above));
  if (!isTopLevel || seen.has(declaration) || !declaration.getSourceFile().fileName.startsWith(SOURCE)) return [];
  seen.add(declaration);
  return [...within(declaration)].flatMap((node) => {
    const json = propertyOf(node, "text") && propertyOf(node, "json");
    if (json) return checker.getTypeAtLocation(json.initializer ?? json.name);
    return ts.isIdentifier(node) ? repliesIn(checker, node, seen) : [];
  });
}

function anyOf(schemas) {
  const isWord = (schema) => typeof schema.const === "string";
  const words = [...new Set(schemas.filter(isWord).map((schema) => schema.const))].sort();
  const all = [...schemas.filter((schema) => !isWord(schema)), ...(words.length > 0 ? [{ enum: words }] : [])];
  const distinct = [...new Set(all.map((schema) => JSON.stringify(schema)))].sort().map((text) => JSON.parse(text));
  return distinct.length > 1 ? { anyOf: distinct } : (distinct[0] ?? {});
}

function schemaOf(checker, type, above) {
  const [is, inner] = [(flag) => type.flags & ts.TypeFlags[flag], (one) => schemaOf(checker, one, [...above, type])];
  if (type.isUnion()) return anyOf(type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).map(inner));
  if (type.isStringLiteral()) return { const: type.value };
  const plain = Object.entries({
    string: "StringLike",
    number: "NumberLike",
    boolean: "BooleanLike",
    null: "Null",
  }).find(([, flag]) => is(flag));
  if (plain) return { type: plain[0] };
  if (!(is("Object") || is("Intersection")) || above.includes(type)) return {};
  if (checker.isArrayLikeType(type)) return { type: "array", items: inner(type.getNumberIndexType()) };
  const fields = type
    .getProperties()
    .map((field) => ({ name: field.name, type: checker.getTypeOfSymbol(field) }))
    .filter(
      (field) =>
        !(field.type.flags & ts.TypeFlags.Undefined) &&
        checker.getNonNullableType(field.type).getCallSignatures().length === 0,
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const mayLack = (field) =>
    field.type.isUnion() && field.type.types.some(({ flags }) => flags & ts.TypeFlags.Undefined);
  return {
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [field.name, inner(field.type)])),
    required: fields.filter((field) => !mayLack(field)).map(({ name }) => name),
    ...(type.getStringIndexType() && { additionalProperties: inner(type.getStringIndexType()) }),
  };
}

function linesOf(schema, path = "") {
  if (schema.anyOf) return [...new Set(schema.anyOf.flatMap((one) => linesOf(one, path)))];
  if (schema.items) return linesOf(schema.items, `${path}[]`);
  if (schema.enum || schema.const)
    return (schema.enum ?? [schema.const]).map((word) => `${path}: ${JSON.stringify(word)}`);
  if (!schema.properties) return [`${path}: ${schema.type ?? "any"}`];
  const own = Object.entries(schema.properties).flatMap(([name, field]) =>
    linesOf(field, `${path}.${name}${schema.required?.includes(name) ? "" : "?"}`),
  );
  return [
    ...own,
    ...(typeof schema.additionalProperties === "object" ? linesOf(schema.additionalProperties, `${path}.*`) : []),
  ];
}

/** One line for each field, so that a diff shows what was added and what was taken away. */
export function describeShape(schema) {
  const choices = new Map();
  for (const [path, type] of linesOf(schema).map((line) => line.split(/: (.*)/)))
    choices.set(path, [...(choices.get(path) ?? []), type]);
  return [...choices].map(([path, types]) => `${path || "."}: ${types.join(" | ")}`);
}
