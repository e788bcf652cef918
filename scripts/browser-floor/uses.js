/** Lists the features that the code uses, as paths in MDN's data. */
import { parse, walk } from "css-tree";
import { SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { compatOf } from "./support.js";

/** @typedef {{ feature: string, line: number }} Use */

/** @param {string} text @param {number} offset */
const lineAt = (text, offset) => text.slice(0, offset).split("\n").length;

/** @param {string} tag @param {string} name */
const attributeFeatures = (tag, name) => [
  `html.elements.${tag}.${name}`,
  `html.global_attributes.${name}`,
];

/** @param {string} text @returns {Use[]} */
export function usesInTemplate(text) {
  return [...text.matchAll(/<([a-z]+)\b([^>]*)>/g)].flatMap(({ 1: tag, 2: rest, index }) => {
    const names = rest.replace(/\{%.*?%\}|\{\{.*?\}\}|"[^"]*"/gs, " ").match(/[a-z-]+/g) ?? [];
    const features = [`html.elements.${tag}`, ...names.flatMap((n) => attributeFeatures(tag, n))];
    return features.map((feature) => ({ feature, line: lineAt(text, index) }));
  });
}

/** What is inside `@supports` is not listed. @param {string} text @returns {Use[]} */
export function usesInStyles(text) {
  const uses = [];
  const prefixed = new Set();
  walk(parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const add = (...features) =>
      uses.push(...features.map((feature) => ({ feature, line: node.loc.start.line })));
    const property = this.declaration?.property;
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    // css-tree leaves a nested rule unparsed, unless it starts with "&".
    const isNested = this.rule && this.block && !this.declaration;
    if (isNested && ["Rule", "Atrule", "Raw"].includes(node.type)) add("css.selectors.nesting");
    else if (node.type === "Raw" && node.value.includes("{")) add("css.selectors.nesting");
    else if (node.type === "Atrule") add(`css.at-rules.${node.name}`);
    else if (node.type === "Feature") add(`css.at-rules.media.${node.name}`);
    else if (node.type.startsWith("Pseudo")) add(`css.selectors.${node.name}`);
    else if (node.type === "Declaration") {
      // A prefixed copy earlier in the same rule serves the browsers that need it.
      const place = `${this.block?.loc.start.offset}`;
      if (node.property.startsWith("-webkit-")) prefixed.add(place + node.property.slice(8));
      else if (!prefixed.has(place + node.property)) add(`css.properties.${node.property}`);
    } else if (node.type === "Identifier" && property) {
      if (!prefixed.has(`${this.block?.loc.start.offset}${property}`)) {
        add(`css.properties.${property}.${node.name}`);
      }
    } else if (node.type === "Dimension") add(`css.types.length.${node.unit}`);
    else if (node.type === "Function") {
      const groups = ["", "color.", "image.", "gradient.", "easing-function.", "basic-shape."];
      add(...groups.map((group) => `css.types.${group}${node.name}`));
      if (node.name === "linear") add("css.types.easing-function.linear-function");
      if (node.children.first?.name === "from") add(`css.types.color.${node.name}.relative_syntax`);
    }
  });
  return uses;
}

/**
 * The type checker tells whose member each name is, so `params.size` differs from `map.size`.
 * @param {string} tsconfig
 * @returns {Map<string, Use[]>} For each script of the project.
 */
export function usesInScripts(tsconfig) {
  const api = new API();
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    const paths = program.getSourceFileNames().filter((path) => path.endsWith(".js"));
    return new Map(paths.map((path) => [path, usesInScript(program.getSourceFile(path), checker)]));
  } finally {
    api.close();
  }
}

function usesInScript(file, checker) {
  const [uses, names] = [[], []];
  const add = (node, features) =>
    uses.push(...features.map((feature) => ({ feature, line: lineAt(file.text, node.end) })));
  file.forEachChild(function visit(node) {
    if (node.kind === SyntaxKind.Identifier) names.push(node);
    if (node.kind === SyntaxKind.CallExpression) add(node, markupFeatures(node));
    node.forEachChild(visit);
  });
  checker.getSymbolAtLocation(names).forEach((symbol, index) => {
    const isBuiltIn = symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
    if (isBuiltIn) add(names[index], symbolFeatures(symbol, names[index], checker));
  });
  return uses;
}

/** For `h("dialog", { closedby })` and `element.setAttribute("popover", "")`. */
function markupFeatures({ expression, arguments: [first, second] }) {
  if (first?.kind !== SyntaxKind.StringLiteral) return [];
  if (expression.name?.text === "setAttribute") return [`html.global_attributes.${first.text}`];
  if (expression.text !== "h") return [];
  const names = [...(second?.properties ?? [])].map(({ name }) => name?.text);
  return [`html.elements.${first.text}`, ...names.flatMap((n) => attributeFeatures(first.text, n))];
}

function symbolFeatures(symbol, { text: name, parent }, checker) {
  const owners = [symbol.getParent()?.name];
  // MDN lists a mixin's members under each interface that has them.
  if (parent.kind === SyntaxKind.PropertyAccessExpression && parent.name.text === name) {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
    owners.push(type.getSymbol()?.name, parent.expression.text);
    if (owners[0]?.match(/^(HTMLOrSVG|GlobalEvent|ARIA|ParentNode|ChildNode|Animatable)/)) {
      owners.push("HTMLElement", "Element");
    }
  }
  const member = [name, `${name}_static`, `${name.replace(/^on/, "")}_event`];
  const paths = owners[0]
    ? owners.flatMap((owner = "") => [
        `javascript.builtins.${owner.replace(/^Readonly|Constructor$/g, "").replace(/^(Uint|Int|Float)\d+\w*Array$/, "TypedArray")}.${name}`,
        ...member.map((key) => `api.${owner}.${key}`),
      ])
    : [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];
  return paths.filter(compatOf).slice(0, 1);
}
